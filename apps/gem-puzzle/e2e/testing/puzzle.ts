// The puzzle as a player meets it. Boards are read from where the tiles are drawn, and moves are
// checked by this file's own arithmetic, so that no test trusts the game's code.
import { expect } from '@igroteka/dev-kit/fixtures';
import { addStored, plantStored } from '@igroteka/dev-kit/storage';
import { createRandom } from '@igroteka/game-core/random';
import type { Page } from '@playwright/test';

export const EXAMPLE = '8 2 0/4 6 1/3 7 5';
export const SHORTEST = 'RRUULDLDRURDLULDRULURDLU';
/** The shortest way, with one step there and back and then two. */
export const ROUNDABOUT = `RRUD${SHORTEST.slice(2, 10)}ULRD${SHORTEST.slice(10)}`;
/** Three moves from the goal: L, L, L. */
export const NEARLY = '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15';
export const MIXED = '1 2 10 12/8 14 3 15/6 0 7 9/11 5 13 4';
const HOORAY = /^Ура! Вы решили головоломку за \d+:\d\d и \d+ ход(а|ов)?$/;

const KEYS = {
  U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight',
};

export const tilesOf = (board: string) => board.split(/[ /]/).map(Number);
export const goal = (size: number) => [...[...Array(size * size).keys()].slice(1), 0];

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
export const tile = (page: Page, number: number) => page.locator(`[data-tile="${number}"]`);
export const counter = (page: Page) => page.locator('.counter b').nth(1);
export const hinted = (page: Page) => page.locator('[data-hint]');
export const plan = (page: Page) => page.getByRole('region', { name: 'Собираю' }).getByRole('status');
export const cheer = (page: Page) => page.getByRole('heading', { name: HOORAY });

/** Call before opening the page. From then on, time passes only by `page.clock`. */
export async function stopClock(page: Page, moment = '2027-01-15T12:00Z') {
  await page.clock.install({ time: Date.parse(moment) - 3_600_000 });
  await page.clock.pauseAt(moment);
}

export async function open(page: Page, parameters: Record<string, string | number> = {}) {
  await page.goto(`/gem-puzzle/?${new URLSearchParams(parameters as Record<string, string>)}`);
  await expect(tile(page, 1)).toBeVisible();
}

/** Starts with a saved, ranked game on a known board, as if the shuffle had given it. */
export async function openRanked(page: Page, board: string, events: number[] = []) {
  const log = { deal: { tiles: tilesOf(board), ranked: true }, events };
  const data = {
    id: 'ranked', log, elapsed: 0, playedAt: 0,
  };
  await plantStored(page, { slots: { 'igroteka:gem-puzzle:game': JSON.stringify({ version: 1, data }) } });
  await open(page);
}

/** Adds games won in the spring of 2026, oldest first, to the archive of an open page. */
export const keepResults = (page: Page, results: object[]) => addStored(page, {
  entries: Object.fromEntries(results.map((game, index) => [`igroteka:gem-puzzle:results:${index}`, {
    version: 1,
    data: {
      id: String(index), finishedAt: Date.UTC(2026, 3, index + 1), won: true, ranked: true, ...game,
    },
  }])),
});

/** The board once the tiles have come to rest, with 0 for the gap. */
export function drawnBoard(): number[] {
  const tiles = [...document.querySelectorAll<HTMLElement>('[data-tile]')];
  document.querySelector('.well').getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const size = Math.sqrt(tiles.length + 1);
  const well = document.querySelector('.well').getBoundingClientRect();
  const board = Array(size * size).fill(0);
  for (const element of tiles) {
    const { x, y } = element.getBoundingClientRect();
    const [row, column] = [y - well.y, x - well.x]
      .map((way) => Math.round((way * size) / well.width));
    board[row * size + column] = Number(element.dataset.tile);
  }
  return board;
}

export async function readBoard(page: Page): Promise<number[]> {
  await page.locator('.well').waitFor();
  return page.evaluate(drawnBoard);
}

export const expectBoard = (page: Page, board: string | number[]) => expect
  .poll(() => readBoard(page)).toEqual(typeof board === 'string' ? tilesOf(board) : board);

export async function press(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

/** A long line of arrow keys, with no frame between them. */
export const rush = (page: Page, moves: string) => page.evaluate((keys) => {
  keys.forEach((key) => window.dispatchEvent(new KeyboardEvent('keydown', { key })));
}, [...moves].map((move) => KEYS[move]));

export async function centreOf(page: Page, cell: number) {
  const box = await page.getByRole('gridcell').nth(cell).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function drag(page: Page, from: number, to: number) {
  const [start, end] = [await centreOf(page, from), await centreOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** One stroke of a finger through these cells. */
export async function touchAlong(page: Page, cells: number[]) {
  const client = await page.context().newCDPSession(page);
  for (const [place, cell] of cells.entries()) {
    await client.send('Input.dispatchTouchEvent', { type: place ? 'touchMove' : 'touchStart', touchPoints: [await centreOf(page, cell)] });
  }
  await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Drops or pastes a file or a text on the page. */
export const handOver = (page: Page, how: 'drop' | 'paste', input) => page.evaluate(([type, given]) => {
  const data = new DataTransfer();
  if (typeof given === 'string') data.setData('text', given);
  else {
    const { buffer, name, mimeType } = given;
    data.items.add(new File([new Uint8Array(buffer)], name, { type: mimeType }));
  }
  document.body.dispatchEvent(type === 'drop'
    ? new DragEvent(type, { dataTransfer: data, bubbles: true })
    : new ClipboardEvent(type, { clipboardData: data, bubbles: true }));
}, [how, typeof input === 'string' ? input : { ...input, buffer: [...input.buffer] }]);

export async function choose(page: Page, item: string) {
  await button(page, 'Меню').click();
  await page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
}

/** Leaves the tiles showing a picture. */
export async function openPictures(page: Page) {
  const thumbnail = button(page, 'Картинка').locator('img');
  if (await thumbnail.count() === 0) await button(page, 'Картинка').click();
  await thumbnail.click();
}

export async function openStatistics(page: Page) {
  await button(page, 'Рекорды').click();
  await button(page, 'Статистика').click();
  await expect(dialog(page, 'Рекорды')).toBeHidden();
}

export async function restart(page: Page) {
  await button(page, 'Пауза').click();
  await button(page, 'Этот расклад заново').click();
}

export async function turnOption(page: Page, name: string, on: boolean) {
  await choose(page, 'Настройки');
  await page.getByRole('switch', { name }).setChecked(on);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
}

export async function paste(page: Page, text: string) {
  await choose(page, 'Открыть');
  await page.getByRole('textbox').fill(text);
  await page.getByRole('dialog').getByRole('button', { name: 'Открыть', exact: true }).click();
}

export const readClipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Plays written moves, such as `R2U`, and throws on an impossible one. */
export function replay(start: number[], moves: string): number[] {
  const board = [...start];
  const size = Math.sqrt(board.length);
  for (const move of moves.replace(/(\D)(\d)/g, (_, letter, count) => letter.repeat(count))) {
    const gap = board.indexOf(0);
    const row = Math.floor(gap / size) + ({ U: 1, D: -1 }[move] ?? 0);
    const column = (gap % size) + ({ L: 1, R: -1 }[move] ?? 0);
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size) throw new Error(`${move} is impossible`);
    [board[gap], board[row * size + column]] = [board[row * size + column], 0];
  }
  return board;
}

/** A board that a seeded walk leads to from the goal, and the moves that walk back. */
export function walk(size: number, length: number) {
  const random = createRandom('walk');
  let [board, back] = [goal(size), ''];
  while (back.length < length) {
    const gap = board.indexOf(0);
    const ways = [gap < size * (size - 1) && 'UD', gap >= size && 'DU', gap % size < size - 1 && 'LR', gap % size > 0 && 'RL']
      .filter(Boolean) as string[];
    const [move, undo] = ways[random.below(ways.length)];
    if (move !== back[0]) [board, back] = [replay(board, move), undo + back];
  }
  return { board: board.join(' '), back };
}

/** Each move is one swap and one step of the gap, so their parities go together. */
export function canBeSolved(board: number[]): boolean {
  const size = Math.sqrt(board.length);
  const order = board.map((number) => number || board.length);
  const swaps = order.flatMap((number, at) => order.slice(at).filter((later) => later < number));
  const gap = board.indexOf(0);
  return board.toSorted((a, b) => a - b).every((number, at) => number === at)
    && (swaps.length + (gap % size) + Math.floor(gap / size)) % 2 === 0;
}
