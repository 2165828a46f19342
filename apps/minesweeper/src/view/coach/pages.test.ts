import { loadWords, switchLanguage } from '@igroteka/ui-kit/language';
import {
  beforeAll, beforeEach, expect, it,
} from 'vitest';
import { FLAG } from '../../rules/game.ts';
import { hint } from '../../solver/index.ts';
import {
  around, coveredCells, scatteredGame, viewOf,
} from '../../solver/testing/boards.ts';
import { proofOf } from './topics.ts';

const gameOf = (view) => ({ deal: view, cells: view.cells });
const told = (view, target, game = gameOf(view)) => (
  proofOf(game, hint({ ...view, target })).map(({ title, body }) => `${title}: ${body}`)
);

beforeAll(() => loadWords(['more']));
beforeEach(() => switchLanguage('ru'));

it.each([
  [['##', '22'], 2, 0, [
    'Одна цифра: Обведённой двойке нужно две мины, и мест для них ровно столько же, поэтому в сиреневых клетках мины.',
  ]],
  [['####', '1111'], 2, 2, [
    'Узор 1-1: Единице в пунктире нужна одна мина под знаками «?», и единице в рамке этого хватает, поэтому жёлтая клетка безопасна.',
  ]],
  [['###', '###', '##1'], 1, 0, [
    'Счёт мин: На поле ещё 1 мина, и она лежит у обведённых цифр, поэтому жёлтые клетки безопасны.',
  ]],
])('%j with %i mines is told in plain Russian', (rows, mines, target, sentences) => {
  expect(told(viewOf(rows, mines), target)).toEqual(sentences);
});

it('a step that only finds a flagged mine is left out, and a wrong flag hides none', () => {
  const view = viewOf(['##1', '111'], 1);
  const flagged = (cell) => ({ deal: view, cells: view.cells.with(cell, FLAG) });
  expect(told(view, 0, flagged(1))).toHaveLength(1);
  expect(told(view, 0, flagged(0))).toHaveLength(2);
});

it.each(['ru', 'en'])('in %s every page is one whole sentence, true of the cells that it marks', async (code) => {
  await switchLanguage(code);
  for (let seed = 0; seed < 60; seed += 1) {
    const view = scatteredGame({ width: 6, height: 5, mines: 9 }, 12, seed);
    for (const target of coveredCells(view)) {
      const { steps } = hint({ ...view, target });
      for (const { body, notes } of proofOf(gameOf(view), { steps })) {
        const cellsOf = (wanted) => [...new Map(notes)]
          .flatMap(([cell, { mark }]) => (mark === wanted ? cell : []));
        expect(body).toMatch(/^\p{Lu}[^.]+\.$/u);
        expect(body).not.toMatch(/undefined|NaN/);
        expect(/жёлт|yellow/.test(body)).toBe(cellsOf('safe').length > 0);
        expect(/сиренев|purple cell/.test(body)).toBe(cellsOf('mine').length > 0);
        expect(cellsOf('safe').filter((cell) => view.layout[cell])).toEqual([]);
        expect([...cellsOf('mine'), ...cellsOf('known')].filter((cell) => !view.layout[cell])).toEqual([]);

        // "Needs N mines" is the dashed number less the mines that are drawn around it.
        for (const dashed of code === 'en' ? cellsOf('second-clue') : []) {
          const drawn = around(view, dashed).filter((cell) => cellsOf('known').includes(cell));
          const need = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'][view.cells[dashed] - drawn.length - 1];
          expect(body).toContain(`The dashed ${view.cells[dashed]} needs ${need} `);
        }
      }
    }
  }
});
