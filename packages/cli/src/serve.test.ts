import { once } from 'node:events';
import {
  existsSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import {
  afterAll, beforeEach, expect, it,
} from 'vitest';
import { serveSite } from './serve.ts';

const scratch = mkdtempSync(join(tmpdir(), 'igroteka-serve-'));
const site = join(scratch, 'site');
writeFileSync(join(scratch, 'outside.txt'), 'private');

function deploy(page) {
  rmSync(site, { recursive: true, force: true });
  mkdirSync(join(site, 'toy/assets'), { recursive: true });
  writeFileSync(join(site, 'index.html'), 'hub');
  writeFileSync(join(site, 'toy/index.html'), page);
  writeFileSync(join(site, 'toy/index.html.gz'), gzipSync(page));
  writeFileSync(join(site, 'toy/index.html.br'), brotliCompressSync(page));
  writeFileSync(join(site, 'toy/assets/a-1.js'), '0123456789abcdef');
}
beforeEach(() => deploy('first'));

const { url, server } = await serveSite(site, { port: 0, host: '127.0.0.1' });
const { port } = server.address();
afterAll(() => {
  server.close();
  rmSync(scratch, { recursive: true });
});

const requestOf = (line, header = 'Accept: */*') => `${line} HTTP/1.1\r\nHost: localhost\r\n${header}\r\n\r\n`;

/** `fetch` would tidy a bad request before sending it. */
async function statusOf(line, header) {
  const socket = connect(port, '127.0.0.1');
  socket.write(requestOf(line, header));
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return Number(String(answer).split(' ')[1]);
}

it('serves the site with its cache headers', async () => {
  expect(await (await fetch(url)).text()).toBe('hub');
  const page = await fetch(`${url}toy?lang=en`);
  expect([page.url, page.headers.get('cache-control')]).toEqual([`${url}toy/?lang=en`, 'no-cache']);
  expect((await fetch(`${url}toy/assets/a-1.js`)).headers.get('cache-control')).toContain('immutable');
  const missing = await fetch(`${url}toy/assets/missing.js`);
  expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
});

it.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip', 'gzip'],
  ['GZIP , br ; q=0.5', 'gzip'],
  ['gzip;q=0.2, br;q=0.8', 'br'],
  ['br;q=0, *', 'gzip'],
  ['*', 'br'],
  ['br;q=0.5, identity', null],
  ['identity', null],
  ['gzip;q=0', null],
  ['br;q=much', null],
  ['brotli', null],
])('answers Accept-Encoding: %s', async (accepted, encoding) => {
  const page = await fetch(`${url}toy/`, { headers: { 'accept-encoding': accepted } });
  expect([page.headers.get('content-encoding'), page.headers.get('content-type'), await page.text()])
    .toEqual([encoding, 'text/html; charset=utf-8', 'first']);
});

it('sends the next best copy where one is missing', async () => {
  const encodingOf = async (path) => (await fetch(url + path, { headers: { 'accept-encoding': 'br, gzip' } }))
    .headers.get('content-encoding');
  rmSync(join(site, 'toy/index.html.br'));
  expect([await encodingOf('toy/'), await encodingOf('toy/assets/a-1.js')]).toEqual(['gzip', null]);
});

it('explains a busy port', async () => {
  await expect(serveSite(site, { port, host: '127.0.0.1' })).rejects.toThrow('already in use');
});

it('serves a range', async () => {
  const part = await fetch(`${url}toy/assets/a-1.js`, { headers: { range: 'bytes=5-10' } });
  expect([part.status, await part.text()]).toEqual([206, '56789a']);
});

it.each([
  ['GET /toy/assets/a-1.js', 'Range: bytes=10-5', 416],
  ['GET /toy/assets/a-1.js', 'Range: bytes=99-', 416],
  ['GET /toy/assets/a-1.js', 'Range: lines=1-2', 200],
  ['GET /toy/assets/a-1.js', 'If-Match: "other"', 412],
  ['GET /%', undefined, 400],
  ['GET /%00', undefined, 400],
  ['GET /../outside.txt', undefined, 403],
  ['GET /%2e%2e/outside.txt', undefined, 403],
  ['GET /index.html/below', undefined, 404],
  ['GET *', undefined, 404],
  ['POST /', undefined, 405],
])('outlives %s with %s', async (line, header, status) => {
  expect([await statusOf(line, header), await statusOf('GET /')]).toEqual([status, 200]);
});

it('serves whatever is there while its files are replaced', async () => {
  await fetch(`${url}toy/`);
  rmSync(site, { recursive: true });
  expect(await statusOf('GET /toy/')).toBe(404);
  deploy('the second, which is longer');
  expect(await (await fetch(`${url}toy/`)).text()).toBe('the second, which is longer');
});

it.skipIf(!existsSync('/proc/self/fd'))('closes the file of an aborted download', async () => {
  const big = join(site, 'big.bin');
  writeFileSync(big, Buffer.alloc(30_000_000));
  const opened = () => readdirSync('/proc/self/fd').filter((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`) === big;
    } catch {
      return false;
    }
  }).length;
  const socket = connect(port, '127.0.0.1').pause();
  socket.write(requestOf('GET /big.bin').repeat(3));
  await expect.poll(opened, { timeout: 30_000 }).toBe(3);
  socket.destroy();
  await expect.poll(opened, { timeout: 30_000 }).toBe(0);
  expect((await (await fetch(`${url}big.bin`)).blob()).size).toBe(30_000_000);
});
