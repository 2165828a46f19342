// Every limit on input, at a tenth of a size, the size itself and ten times it: the wait for the
// answer, and the longest time that the page stood frozen. Up to a limit both may grow tenfold from
// one size to the next, and past it the refusal must be quick.
import { rmSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { blackPng } from '@igroteka/dev-kit/png';
import { test } from '@igroteka/dev-kit/fixtures';

const SCALES = [0.1, 1, 10];
const ANSWER = '[role="alert"], .player, .cropper';
const TABLE_DONE = '[role="alert"], .file-table:not(:has([role="progressbar"]))';
const RAWVF_HEAD = `Board:\n0*000\n${'00000\n'.repeat(4)}Events:\n0 lc (70 70)\n0 lr (70 70)\n`;

const repeated = (count, part) => part.repeat(Math.round(count));
const tallText = (scale) => `${repeated(30_000 * scale, 'ab\n')}${repeated(100_000 * scale, '.')}`;

function replayLink(deal, events) {
  const packed = deflateSync(`{"version":1,"data":{"deal":${JSON.stringify(deal)},"events":[${events}]}}`);
  return `#replay=z${packed.toString('base64url')}`;
}

/** On the largest field, a flag goes up and down after one opening. */
const flagLink = (count) => replayLink({
  width: 100, height: 100, mines: 1, mode: 'given', layout: 'C'.padEnd(1667, 'A'),
}, `0,0,9999${repeated(count / 2 - 1, ',1,1,0,1,3,0')}`);

const slideLink = (count) => replayLink(
  { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15], ranked: false },
  `1,0,8${repeated(count / 2 - 1, ',1,0,12,1,0,8')}`,
);

/** An EVF 4 file of a 5x5 board: one click, and then the pointer trembles. */
const tremblingEvf = (count) => Buffer.concat([
  Buffer.from(`040000 0505 0001 10 0000 ${'00'.repeat(30)} 40000000 0000 020000460046 030000000000`.replaceAll(' ', ''), 'hex'),
  Buffer.alloc((count - 2) * 6, '0108ffff0000010800010000', 'hex'),
  Buffer.alloc(3),
]);

const CASES = [
  ['minesweeper', '30,000 short lines and a long one', tallText],
  ['gem-puzzle', '30,000 short lines and a long one', tallText],
  ['minesweeper', '250,000 words, one a line', (scale) => repeated(scale * 250_000, '..*..\n')],
  ['gem-puzzle', '250,000 words, one a line', (scale) => repeated(scale * 250_000, '123\n')],
  ['gem-puzzle', '100,000 moves as text', (scale) => `1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15\n${repeated(25_000 * scale, 'DLUR')}`],
  ['gem-puzzle', 'a link of 200,000 events', (scale) => slideLink(200_000 * scale)],
  ['minesweeper', 'a link of 200,000 events on 100x100', (scale) => flagLink(200_000 * scale)],
  ['minesweeper', 'a link of 1.39 million events', (scale) => flagLink(1_390_000 * scale)],
  ['minesweeper', 'EVF of 1,000,000 mouse events', (scale) => tremblingEvf(1_000_000 * scale)],
  ['minesweeper', '8 MB of RAWVF', (scale) => RAWVF_HEAD + repeated(scale * 524_000, '1.00 mv (70 70)\n')],
  ['minesweeper', '2,000 files', () => `${RAWVF_HEAD}1 lc (3 3)\n1 lr (3 3)`, { files: 2000, answer: TABLE_DONE }],
  ['gem-puzzle', 'a PNG of 120 megapixels', (scale) => blackPng(Math.floor(Math.sqrt(120e6 * scale))), { type: 'image/png' }],
  ['gem-puzzle', 'a PNG of 20000x20000', (scale) => blackPng(Math.floor(20_000 * Math.sqrt(scale))), { type: 'image/png' }],
];

/** Drops copies of the picker's file, and waits for the frame after the answer. */
const timeDrop = (picker, options) => picker.evaluate(async (input, { count, type, answer }) => {
  const [content] = input.files;
  const dataTransfer = new DataTransfer();
  for (let file = 0; file < count; file += 1) dataTransfer.items.add(new File([content], `${file}`, { type }));
  const start = performance.now();
  let [last, frozen] = [start, 0];
  const frame = async () => {
    await new Promise(requestAnimationFrame);
    [last, frozen] = [performance.now(), Math.max(frozen, performance.now() - last)];
  };
  window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  while (!document.querySelector(answer)) await frame();
  await frame();
  await frame();
  return { ms: last - start, frozen, refusal: document.querySelector('[role="alert"]')?.textContent.trim() };
}, options);

for (const [game, name, make, { files, type = '', answer = ANSWER } = {}] of CASES) {
  test(`${game}: ${name}`, async ({ page }, info) => {
    const path = info.outputPath('input');
    let before;
    for (const scale of SCALES) {
      writeFileSync(path, make(scale));
      await page.goto(`/${game}/?lang=en`);
      await page.getByRole('grid').waitFor();
      const picker = await page.evaluateHandle(() => Object.assign(document.createElement('input'), { type: 'file' }));
      await picker.setInputFiles(path);
      const count = files ? files * scale : 1;
      const { ms, frozen, refusal } = await timeDrop(picker, { count, type, answer });
      const growth = before ? ` (${(ms / before).toFixed(1)}x)` : '';
      console.log(`  x${scale}: ${Math.round(ms)} ms${growth}, frozen ${Math.round(frozen)} ms; ${refusal?.slice(0, 60) ?? 'opened'}`);
      before = ms;
    }
    rmSync(path);
  });
}
