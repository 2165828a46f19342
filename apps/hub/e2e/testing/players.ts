// A player of each puzzle, on shuffled boards that count for the records.
import { expect } from '@igroteka/dev-kit/fixtures';
import * as sliding from '../../../gem-puzzle/e2e/testing/puzzle.ts';
import { teach } from '../../../gem-puzzle/src/solver/index.ts';
import * as mines from '../../../minesweeper/e2e/testing/field.ts';
import { button, hasWon, openMenuItem } from './games.ts';

export const wayHome = async (page) => teach(await sliding.readBoard(page)).map(({ moves }) => moves).join('');

const SWEEPER = {
  id: 'minesweeper',
  /** `begin` makes a first move, `move` any later one, and `read` gives the board as drawn. */
  async begin(page) {
    const [start = 0] = await mines.indexesOf(page, '[data-mark="safe"]');
    await mines.begin(page, start);
  },
  move: async (page) => mines.flag(page, (await mines.indexesOf(page, '[data-cell="covered"]'))[0]),
  read: mines.picture,
  win: mines.win,
  /** The same board again, which Minesweeper offers only on a result. */
  async restart(page) {
    await mines.lose(page);
    await mines.pressFolded(page, 'То же поле');
  },
  query: 'level=medium',
  chooseAnother: (page) => mines.chooseLevel(page, 'Трудный'),
  /** What shows the level or size, and what it says of the one that `query` asks for. */
  choice: (page) => page.locator('option:checked'),
  chosen: 'Средний',
};

async function slideOnce(page) {
  await sliding.press(page, (await wayHome(page))[0]);
}

const SLIDER = {
  id: 'gem-puzzle',
  begin: slideOnce,
  move: slideOnce,
  read: sliding.readBoard,
  async win(page) {
    await sliding.rush(page, await wayHome(page));
    await hasWon(page);
  },
  restart: sliding.restart,
  query: 'size=5',
  chooseAnother: (page) => page.getByRole('combobox').selectOption('6'),
  choice: (page) => page.locator('option:checked'),
  chosen: /5 × 5/,
};

export const PLAYERS = [SWEEPER, SLIDER];
export { SLIDER, SWEEPER };

export async function arrive(page, { id, query }, address = `?${query}`) {
  await page.goto(`/${id}/${address}`);
  await expect(page.getByRole('grid')).toBeVisible();
}

export async function beginGame(page, player) {
  await arrive(page, player);
  await player.begin(page);
}

/** Opens «Поделиться», and unfolds its addresses and files. */
async function openLinks(page) {
  await openMenuItem(page, 'Поделиться');
  await button(page.getByRole('dialog'), 'Ещё').click();
}

/** Reads a link of the game on show from «Поделиться». */
export async function sharedLink(page, name = 'Ссылка на повтор партии') {
  await openLinks(page);
  const link = await page.getByRole('textbox', { name }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** The replay link of a game that is won in a browser of its own. */
export async function friendsReplay(page, player, address?) {
  const context = await page.context().browser().newContext();
  const friend = await context.newPage();
  await arrive(friend, player, address);
  await player.begin(friend);
  await player.win(friend);
  const link = await sharedLink(friend);
  await context.close();
  return link;
}

export async function pasteText(page, text) {
  await sliding.handOver(page, 'paste', text);
}

/** Tabs to a button, and presses Enter. */
export async function pressByKeys(page, target) {
  await expect(target).toBeVisible();
  while (!await target.evaluate((element) => element === document.activeElement)) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

export const resume = (page) => button(page, 'Продолжить');
export const leaveReview = (page) => button(page, 'Закрыть разбор');
export const restore = (page) => button(page, 'Вернуть партию');

/** Opens the calendar. */
export async function lookAtDaily(page) {
  await page.getByRole('button', { name: /^Задача дня/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Задача дня' });
  return { dialog, streak: dialog.locator('[data-streak]') };
}
