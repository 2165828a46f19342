import { crc32, deflateSync } from 'node:zlib';

const u32 = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

function chunk(name: string, data: Buffer): Buffer[] {
  const body = Buffer.concat([Buffer.from(name), data]);
  return [u32(data.length), body, u32(crc32(body))];
}

/** A black square of one bit a pixel, which is small as a file at any size. */
export const blackPng = (side: number): Buffer => Buffer.concat([
  Buffer.from('89504e470d0a1a0a', 'hex'),
  ...chunk('IHDR', Buffer.concat([u32(side), u32(side), Buffer.from([1, 0, 0, 0, 0])])),
  ...chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))))),
  ...chunk('IEND', Buffer.alloc(0)),
]);
