// The puzzle as a player meets it. Boards are read from where the tiles are drawn, and moves are
// checked by this file's own arithmetic, so that no test trusts the game's code.
import { expect } from '@igroteka/dev-kit/fixtures';
import type { Page } from '@playwright/test';

export const EXAMPLE = '8 2 0/4 6 1/3 7 5';
export const SHORTEST = 'RRUULDLDRURDLULDRULURDLU';
/** Three moves from the goal: L, L, L. */
export const NEARLY = '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15';
export const MIXED = '1 2 10 12/8 14 3 15/6 0 7 9/11 5 13 4';
export const HOORAY = /^Ура! Вы решили головоломку за \d+:\d\d и \d+ ход(а|ов)?$/;

const KEYS = {
  U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight',
};

export const tilesOf = (board: string) => board.split(/[ /]/).map(Number);
export const goal = (size: number) => [...Array(size * size).keys()].map((cell) => (cell + 1) % size ** 2);

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const tile = (page: Page, number: number) => page.locator(`[data-tile="${number}"]`);
export const counter = (page: Page) => page.locator('.counter b').nth(1);
export const cheer = (page: Page) => page.getByRole('heading', { name: HOORAY });

export async function open(page: Page, parameters: Record<string, string | number> = {}) {
  await page.goto(`/gem-puzzle/?${new URLSearchParams(parameters as Record<string, string>)}`);
  await expect(tile(page, 1)).toBeVisible();
}

/** Starts with a saved, ranked game on a known board, as if the shuffle had given it. */
export async function openRanked(page: Page, board: string, events: number[] = []) {
  await page.goto('/gem-puzzle/manifest.webmanifest');
  const log = { deal: { tiles: tilesOf(board), ranked: true }, events };
  await page.evaluate((saved) => localStorage.setItem('igroteka:gem-puzzle:game', JSON.stringify({
    version: 1,
    data: {
      id: crypto.randomUUID(), log: saved, elapsed: 0, playedAt: Date.now(),
    },
  })), log);
  await open(page);
}

/** The board once the tiles have come to rest, with 0 for the gap. */
export const readBoard = (page: Page): Promise<number[]> => page.evaluate(() => {
  const tiles = [...document.querySelectorAll<HTMLElement>('[data-tile]')];
  document.getAnimations().forEach((animation) => animation.finish());
  const size = Math.sqrt(tiles.length + 1);
  const well = document.querySelector('.well').getBoundingClientRect();
  const board = Array(size * size).fill(0);
  for (const element of tiles) {
    const { x, y } = element.getBoundingClientRect();
    const [row, column] = [y - well.y, x - well.x].map((way) => Math.round((way * size) / well.width));
    board[row * size + column] = Number(element.dataset.tile);
  }
  return board;
});

export const expectBoard = (page: Page, board: string | number[]) => expect
  .poll(() => readBoard(page)).toEqual(typeof board === 'string' ? tilesOf(board) : board);

export async function press(page: Page, moves: string) {
  for (const move of moves) await page.keyboard.press(KEYS[move]);
}

export async function centreOf(page: Page, cell: number) {
  const box = await page.getByRole('gridcell').nth(cell).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function choose(page: Page, item: string) {
  await button(page, 'Меню').click();
  await page.getByRole('dialog').getByRole('button', { name: item, exact: true }).click();
}

export async function turnOption(page: Page, name: string, on: boolean) {
  await choose(page, 'Сборка на скорость');
  await page.getByRole('switch', { name }).setChecked(on);
  await page.keyboard.press('Escape');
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

/** Each move is one swap and one step of the gap, so their parities go together. */
export function canBeSolved(board: number[]): boolean {
  const size = Math.sqrt(board.length);
  const order = board.map((number) => number || board.length);
  const swaps = order.flatMap((number, at) => order.slice(at).filter((later) => later < number));
  const gap = board.indexOf(0);
  return board.toSorted((a, b) => a - b).every((number, at) => number === at)
    && (swaps.length + (gap % size) + Math.floor(gap / size)) % 2 === 0;
}
