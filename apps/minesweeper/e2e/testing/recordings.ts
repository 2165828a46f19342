// Small recordings of one board, and ways to hand files to the page.
import { writeAvf, writeEvf, writeRmv } from '../../src/formats/testing/writers.ts';

const click = (ms, x, y, button = 'l') => [[ms, `${button}c`, x, y], [ms, `${button}r`, x, y]];
const onCorner = (...events) => ({
  width: 8, height: 5, mines: [1], marks: false, events: [...click(0, 120, 72), ...events],
});

/** An opening, a flag and a chord, in 3 s: 3BV 2, and three clicks. */
export const FLAGGED_WIN = onCorner(
  [400, 'mv', 60, 60],
  ...click(500, 24, 8, 'r'),
  [2800, 'mv', 8, 40],
  ...click(3000, 8, 24, 'm'),
);
const PLAIN_WIN = onCorner(...click(1250, 8, 8));
const LOSS = onCorner(...click(2000, 24, 8));

export const fileOf = (name, bytes) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });

export const SEVERAL = [
  fileOf('flags.avf', writeAvf(FLAGGED_WIN)),
  fileOf('cut.rmv', writeRmv(PLAIN_WIN).slice(0, 60)),
  fileOf('<b>plain.rmv', writeRmv(PLAIN_WIN)),
  fileOf('lost.evf', writeEvf(LOSS)),
];

export const dropFiles = (page, files) => page.evaluate((given) => {
  const dataTransfer = new DataTransfer();
  for (const [name, base64] of given) {
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name));
  }
  window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
}, files.map(({ name, buffer }) => [name, buffer.toString('base64')]));
