// Input to paint on 8x8 at 1280x800, with the CPU slowed four times and the sound on: from the
// event's time stamp to the end of the next frame's paint, over 100 moves a moment apart.
// The baseline, in the same run, is a bare board whose tiles only translate; without the reference
// data, a bare button. Also the wait from «Собрать» to the first move.
import { pathToFileURL } from 'node:url';
import { dataPath } from '@igroteka/dev-kit/data';
import { test } from '@igroteka/dev-kit/fixtures';
import {
  bareButton, reportGrowth, reportSpread, slowCpu, spreadOf, timeToPaint, type Spread,
} from '@igroteka/dev-kit/latency';
import {
  button, centreOf, open, openRanked, press, walk,
} from '../e2e/testing/puzzle.ts';

const MOVES = 100;
const PAUSE_MS = 120;
const SLOWDOWN = 4;
/** The gap goes round these cells, so that each click pushes a whole line of seven. */
const CORNERS = [0, 7, 63, 56];
const KEYS = 'LURD';

/** A saved game of this many slides, which leaves the gap in the bottom left corner. */
function savedEvents(board: string, slides: number): number[] {
  const gap = board.split(' ').indexOf('0');
  const toCorner = [gap - (gap % 8), 56]
    .filter((cell, at, cells) => cell !== (cells[at - 1] ?? gap));
  const circling = Array.from({ length: slides }, (_, at) => [48, 49, 57, 56][at % 4]);
  return [...toCorner, ...circling].flatMap((cell) => [200, 0, cell]);
}

async function timeKeys(page): Promise<Spread> {
  const times = [];
  await press(page, 'D');
  for (let move = 0; move < MOVES; move += 1) {
    await page.waitForTimeout(PAUSE_MS);
    times.push(await timeToPaint(page, 'keydown', () => press(page, KEYS[move % 4])));
  }
  return spreadOf(times);
}

async function timeClicks(page): Promise<Spread> {
  const corners = await Promise.all(CORNERS.map((cell) => centreOf(page, cell)));
  const times = [];
  for (let move = 0; move < MOVES; move += 1) {
    const { x, y } = corners[move % 4];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.waitForTimeout(PAUSE_MS);
    times.push(await timeToPaint(page, 'pointerup', () => page.mouse.up()));
  }
  return spreadOf(times);
}

async function timeGame(page, slides: number, pictured: boolean) {
  const { board } = walk(8, 3000);
  await slowCpu(page, 1);
  await openRanked(page, board, savedEvents(board, slides));
  if (pictured) await button(page, 'Картинка').click();
  await slowCpu(page, SLOWDOWN);
  return { click: await timeClicks(page), key: await timeKeys(page) };
}

async function timeBareBoard(page, file: string): Promise<Spread> {
  await page.goto(pathToFileURL(file).href);
  await slowCpu(page, SLOWDOWN);
  await press(page, 'RRRRRRR');
  return timeKeys(page);
}

for (const [name, pictured] of [['gems', false], ['a picture', true]] as const) {
  test(`input to paint: ${name}`, async ({ page }) => {
    const file = dataPath('../baseline/board.html');
    const { click, key } = await timeGame(page, 0, pictured);
    const floor = file ? await timeBareBoard(page, file) : await bareButton(page, MOVES);
    const against = file ? 'the bare board' : undefined;
    reportSpread(`8x8, ${name}, an arrow key`, key, floor, against);
    reportSpread(`8x8, ${name}, a click that pushes seven tiles`, click, floor, against);
  });
}

test('input to paint: 10,000 moves in, beside the first moves', async ({ page }) => {
  const [first, late] = [await timeGame(page, 0, false), await timeGame(page, 10_000, false)];
  reportGrowth('8x8, an arrow key', first.key, late.key);
  reportGrowth('8x8, a click', first.click, late.click);
});

test('«Собрать» to the first move, on a page just loaded', async ({ page }) => {
  for (const size of [3, 4, 5, 8]) {
    await page.goto('/blank');
    await page.evaluate(() => localStorage.clear());
    await open(page, { board: walk(size, 3000).board });
    const ms = await button(page, 'Собрать').evaluate((solve: HTMLElement) => new Promise<number>((resolve) => {
      const start = performance.now();
      new MutationObserver(() => resolve(performance.now() - start))
        .observe(document.querySelector('.well'), { attributeFilter: ['style'], subtree: true });
      solve.click();
    }));
    console.log(`${size}x${size}: the first move after ${ms.toFixed(0)} ms`);
  }
});
