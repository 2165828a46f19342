// The game as a test drives it: known boards, cells by index, and the field read back as text.
import { expect } from '@igroteka/dev-kit/fixtures';
import { unpackLayout } from '../../src/rules/deal.ts';

export const WON = 'Ура! Вы выиграли!';
export const LOST = 'Игра окончена. Попробуйте еще раз';
export const SAVE = 'igroteka:minesweeper:game';

/** On each 5x5 board, a click on cell 24 opens everything but the puzzle at the top. */
export const BOARDS = {
  /** One number proves cell 0 safe, which wins. */
  corner: '.*.../...../...../...../.....',
  /** The covered top row lies over 1 1 2 1 1. */
  wall: '.*.*./...../...../...../.....',
  /** No number touches cell 0, so only the mine count proves it safe. */
  walledIn: '.*.../**.../...../...../.....',
  /** Cells 0 and 1 share one mine, and nothing tells which holds it. */
  coinToss: '*.*../..*../...../...../.....',
  /** 10x10, to be opened at cell 0. */
  meadow: '.........*/........../......*.../.......*../........../.....**.../.*......../......*.../........../.*.*.....*',
};

export const cell = (page, index) => page.locator(`[data-index="${index}"]`);
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const press = (scope, name) => button(scope, name).click();
export const flag = (page, index) => cell(page, index).click({ button: 'right' });
export const minesLeft = (page) => page.locator('.counter b').first();
export const hintCard = (page) => page.getByRole('region', { name: 'Подсказка' });
export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`);

export const expectCell = (page, index, look) => expect(cell(page, index)).toHaveAttribute('data-cell', look);

export async function visit(page, query = '') {
  await page.goto(`/minesweeper/${query}`);
  await expect(page.getByRole('grid')).toBeVisible();
}

/** Opens a board by its link, and digs these cells. */
export async function play(page, board, ...digs) {
  await visit(page, `?board=${encodeURIComponent(board)}`);
  for (const index of digs) await cell(page, index).click();
}

/** The first click of a random game, which waits for its board. */
export async function begin(page, index = 0) {
  await cell(page, index).click();
  await expectCell(page, index, '0');
}

/** The field as rows joined by spaces: `#` covered, `F` flag, `*` mine, `X` exploded, `!` wrong. */
export const picture = (page) => page.locator('[role="row"]').evaluateAll((rows) => {
  const signs = {
    covered: '#', flag: 'F', question: '?', mine: '*', exploded: 'X', 'wrong-flag': '!',
  };
  const signOf = ({ dataset }) => signs[dataset.cell] ?? dataset.cell;
  return rows.map((row) => [...row.children].map(signOf).join('')).join(' ');
});

export const expectPicture = (page, rows) => expect.poll(() => picture(page)).toMatch(rows);

export const indexesOf = (page, selector) => page.locator(`[data-index]${selector}`)
  .evaluateAll((cells) => cells.map(({ dataset }) => Number(dataset.index)));

export const expectMarked = (page, mark, cells) => (
  expect.poll(() => indexesOf(page, `[data-mark="${mark}"]`)).toEqual(cells)
);

export async function centreOf(page, index) {
  const box = await cell(page, index).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export const savedGame = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).data, SAVE);

/** The page never tells where the mines are, so this reads the save. */
export async function savedLayout(page) {
  const { deal } = (await savedGame(page)).log;
  return [...unpackLayout(deal, deal.layout)];
}

/** Clicks whichever of these cells are still covered, all in one task. */
export const digAll = (page, cells) => page.evaluate((indexes) => {
  const elements = document.querySelectorAll('[data-index]');
  for (const element of indexes.map((index) => elements[index])) {
    if (element?.dataset.cell === 'covered') {
      element.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, buttons: 1 }));
      element.dispatchEvent(new MouseEvent('mouseup', { bubbles: true }));
    }
  }
}, cells);

export async function win(page) {
  const layout = await savedLayout(page);
  await digAll(page, [...layout.keys()].filter((index) => !layout[index]));
  await expect(page.getByText(WON)).toBeVisible();
}

export async function lose(page) {
  await digAll(page, [(await savedLayout(page)).indexOf(1)]);
  await expect(page.getByText(LOST)).toBeVisible();
}

/** Gives the dialog that the item opens. */
export async function openMenuItem(page, name) {
  await press(page, 'Меню');
  await press(page.getByRole('dialog'), name);
  const dialog = page.getByRole('dialog', { name });
  await expect(dialog).toBeVisible();
  return dialog;
}

export async function openRecords(page) {
  await press(page, 'Рекорды');
  return page.getByRole('dialog', { name: 'Рекорды' });
}

export async function openStatistics(page) {
  const records = await openRecords(page);
  await press(records, 'Статистика');
  await expect(records).toBeHidden();
  return page.getByRole('dialog', { name: 'Статистика' });
}

/** A button of a lost game that is folded under «Ещё». */
async function folded(page, name) {
  await button(page, 'Ещё').waitFor();
  if (await button(page, 'Ещё').getAttribute('aria-expanded') === 'false') await press(page, 'Ещё');
  return button(page, name);
}

export const pressFolded = async (page, name) => (await folded(page, name)).click();

export const chooseLevel = (page, label) => page.getByRole('combobox', { name: 'Уровень' }).selectOption({ label });

export async function openDaily(page) {
  await page.getByRole('button', { name: /^Задача дня/ }).click();
  return page.getByRole('dialog', { name: 'Задача дня' });
}

export async function openCustom(page) {
  await chooseLevel(page, 'Своё поле…');
  return page.getByRole('dialog', { name: 'Своё поле' });
}

export async function switchSetting(page, name) {
  await (await openMenuItem(page, 'Настройки')).getByRole('switch', { name }).click();
  await page.keyboard.press('Escape');
}

/** Stops the page's clock, so that time passes only by `page.clock.runFor`. */
export async function stopClock(page, moment = '2026-03-14T12:00:00') {
  await page.clock.install({ time: new Date(Date.parse(moment) - 3_600_000) });
  await page.clock.pauseAt(new Date(moment));
}

/** Real touches, through the browser's own input pipeline. Each call lists the fingers down. */
export async function touchscreen(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type) => (...fingers) => session.send('Input.dispatchTouchEvent', {
    type, touchPoints: fingers.map((finger, id) => ({ ...finger, id })),
  });
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd') };
}

/** The same positions and boards in every run. */
export const seedChance = (page) => page.addInitScript(`Math.random = () => {
  sessionStorage.draw = (Number(sessionStorage.draw ?? 1) * 48271) % 2147483647;
  return sessionStorage.draw / 2147483647;
};`);
