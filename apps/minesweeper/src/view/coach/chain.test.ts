import { loadWords, switchLanguage } from '@igroteka/ui-kit/language';
import { beforeAll, expect, it } from 'vitest';
import { hint, odds } from '../../solver/index.ts';
import { around, coveredCells, scatteredGame } from '../../solver/testing/boards.ts';
import { proofOf } from './topics.ts';

const NUMERALS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const COLOURS = {
  safe: /жёлт|yellow/, mine: /сиренев|purple/, cleared: /голуб|blue/, clash: /красной|in red/,
};

const CHAINS = Array.from({ length: 25 }, (_, seed) => {
  const view = scatteredGame({ width: 8, height: 8, mines: 20 }, 20, seed);
  const { chance } = odds(view);
  return coveredCells(view).filter((cell) => chance[cell] % 1 === 0)
    .map((target) => ({ view, answer: hint({ ...view, target }) }));
}).flat().filter(({ answer }) => answer.chain);

/** Each page of each chain, with a way to find the cells that it shows with given marks. */
const pages = () => CHAINS.flatMap(({ view, answer }) => (
  proofOf({ deal: view, cells: view.cells }, answer).map(({ body, notes }) => ({
    view,
    body,
    cellsOf: (...marks) => [...new Map(notes)].flatMap(([cell, { mark, text }]) => (
      marks.includes(mark) || marks.includes(text) ? cell : []
    )),
  }))
));

beforeAll(() => loadWords(['more']));

it.each(['ru', 'en'])('in %s a page names the colours that it draws, and yellow is always safe', async (code) => {
  await switchLanguage(code);
  for (const { view, body, cellsOf } of pages()) {
    expect(body).toMatch(/^\p{Lu}.+[.!?]$/u);
    expect(body).not.toMatch(/undefined|NaN/);
    for (const [mark, word] of Object.entries(COLOURS)) {
      expect(word.test(body), body).toBe(cellsOf(mark).length > 0);
    }
    expect(cellsOf('safe').filter((cell) => view.layout[cell])).toEqual([]);
  }
});

it('a contradiction can be counted off the marks on the field', async () => {
  await switchLanguage('en');
  const seen = new Set();
  for (const { view, body, cellsOf } of pages()) {
    for (const clue of cellsOf('clash')) {
      const covered = around(view, clue).filter((cell) => view.cells[cell] < 0);
      const mines = covered.filter((cell) => cellsOf('known', 'if-mine').includes(cell)).length;
      const places = covered.filter((cell) => !cellsOf('known', 'if-mine', '✓').includes(cell)).length;
      const need = view.cells[clue] - mines;
      seen.add(need < 0);
      expect(need < 0 || need > places).toBe(true);
      expect(body).toContain(need < 0 ? `touches ${NUMERALS[mines]} mines` : `needs ${NUMERALS[need]} `);
    }
  }
  expect(seen.size).toBe(2);
});
