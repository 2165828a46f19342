// Each game, driven through the public contract alone. A `view` is a page or a frame.
import { expect } from '@igroteka/dev-kit/fixtures';

export const button = (view, name) => view.getByRole('button', { name, exact: true });
export const cell = (view, index) => view.locator(`[data-index="${index}"]`);
const tile = (view, number) => view.locator(`[data-tile="${number}"]`);
const pig = (view) => view.locator('[data-activity]');

export async function openMenuItem(view, name) {
  await button(view, 'Меню').click();
  await button(view.getByRole('dialog'), name).click();
}

export async function openStatistics(view) {
  await button(view, 'Рекорды').click();
  await button(view, 'Статистика').click();
  await expect(view.getByRole('dialog', { name: 'Рекорды' })).toBeHidden();
  return view.getByRole('dialog', { name: 'Статистика' });
}

/** `move` makes one move on the game's `board`, and `finish` ends a puzzle with a second. */
export const MINESWEEPER = {
  id: 'minesweeper',
  name: 'Сапёр',
  attributes: { board: '.*.../...../...../...../.....' },
  hero: (view) => view.getByRole('grid'),
  move: (view) => cell(view, 24).click(),
  hasMoved: (view) => expect(cell(view, 24)).toHaveAttribute('data-cell', '0'),
  finish: (view) => cell(view, 0).click(),
};

export const GEM_PUZZLE = {
  id: 'gem-puzzle',
  name: 'Пятнашки',
  attributes: { board: '1 2 3/4 5 6/0 7 8' },
  hero: (view) => tile(view, 1),
  move: (view) => tile(view, 7).click(),
  hasMoved: (view) => expect.poll(async () => Math.abs(
    (await tile(view, 7).boundingBox()).x - (await tile(view, 4).boundingBox()).x,
  )).toBeLessThan(2),
  finish: (view) => tile(view, 8).click(),
};

export const KHRYUNDEL = {
  id: 'khryundel',
  name: 'Хрюндель',
  attributes: {},
  hero: pig,
  // A holiday is the one thing that neither time nor a return undoes.
  async move(view) {
    await openMenuItem(view, 'Имя и отпуск. Что он помнит');
    await view.getByRole('switch').click();
    await view.getByRole('switch').press('Escape');
  },
  hasMoved: (view) => expect(button(view, 'Вернуть домой')).toBeVisible(),
};

export const PUZZLES = [MINESWEEPER, GEM_PUZZLE];
export const GAMES = [...PUZZLES, KHRYUNDEL];

export const queryOf = ({ attributes }) => `?${new URLSearchParams(attributes)}`;
export const addressOf = (game) => `/${game.id}/${queryOf(game)}`;

export const hasWon = (view) => expect(view.getByText('Ура!').first()).toBeVisible();
