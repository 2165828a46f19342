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
    'Одна цифра: Обведённой двойке нужно две мины, а мест для них ровно столько же. Значит, в сиреневых клетках мины.',
  ]],
  [['####', '1111'], 2, 2, [
    'Узор 1-1: Левая единица говорит: в одной из клеток с «?» мина. Эта мина рядом и с правой единицей, а других мин у неё нет. Значит, в жёлтой клетке мины нет.',
  ]],
  [['###', '###', '##1'], 1, 0, [
    'Счёт мин: На поле ещё 1 мина, и она лежит у обведённых цифр. Значит, в жёлтых клетках мин нет.',
  ]],
])('%j with %i mines is told in plain Russian', (rows, mines, target, sentences) => {
  expect(told(viewOf(rows, mines), target)).toEqual(sentences);
});

it('names two equal numbers by where they stand on an upright field', () => {
  const view = viewOf(['####', '1111'], 2);
  expect(told(view, 2, { ...gameOf(view), isUpright: true })[0]).toMatch(/Верхняя единица.*нижней/);
});

it('a step that only finds a flagged mine is left out, and a wrong flag hides none', () => {
  const view = viewOf(['##1', '111'], 1);
  const flagged = (cell) => ({ deal: view, cells: view.cells.with(cell, FLAG) });
  expect(told(view, 0, flagged(1))).toHaveLength(1);
  expect(told(view, 0, flagged(0))).toHaveLength(2);
});

it.each(['ru', 'en'])('in %s every page is a few short sentences, true of the cells that it marks', async (code) => {
  await switchLanguage(code);
  for (let seed = 0; seed < 60; seed += 1) {
    const view = scatteredGame({ width: 6, height: 5, mines: 9 }, 12, seed);
    for (const target of coveredCells(view)) {
      const { steps } = hint({ ...view, target });
      for (const { body, notes } of proofOf(gameOf(view), { steps })) {
        const cellsOf = (wanted) => [...new Map(notes)]
          .flatMap(([cell, { mark }]) => (mark === wanted ? cell : []));
        expect(body).toMatch(/^(\p{Lu}[^.]{9,110}\. ?){1,3}$/u);
        expect(body).not.toMatch(/undefined|NaN/);
        expect(/жёлт|yellow/.test(body)).toBe(cellsOf('safe').length > 0);
        expect(/сиренев|purple cell/.test(body)).toBe(cellsOf('mine').length > 0);
        expect(cellsOf('safe').filter((cell) => view.layout[cell])).toEqual([]);
        expect([...cellsOf('mine'), ...cellsOf('known')].filter((cell) => !view.layout[cell])).toEqual([]);

        // "Needs N mines" is a number less the mines that are drawn around it.
        const [, number, need] = /(\d) needs (?!no )(\w+)/.exec(body) ?? [];
        const lacking = cellsOf('clue').filter((clue) => view.cells[clue] === Number(number))
          .map((clue) => around(view, clue).filter((cell) => cellsOf('known').includes(cell)))
          .map((drawn) => ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'][number - drawn.length - 1]);
        if (need) expect(lacking, body).toContain(need);
      }
    }
  }
});
