import { expect, it } from 'vitest';
import { LEVELS } from '../rules/level.ts';
import { lengthOf } from './chain.ts';
import { generate, hint } from './index.ts';
import {
  around, coveredCells, gameOf, indexes, scatteredGame,
} from './testing/boards.ts';
import { knotsOf } from './testing/knots.ts';
import { expectValid, expectValidChain } from './testing/proofs.ts';
import {
  apply, extend, follows, RULES, unknownAround,
} from './testing/referee.ts';

/** Whether any order of at most this many links from a supposition ends in a clash. */
function canRefute(view, known, links) {
  const clues = indexes(view.cells.length).filter((cell) => (
    view.cells[cell] >= 0 && around(view, cell).some((near) => view.cells[near] < 0)
  ));
  const isOpen = (clue) => unknownAround(view, known, clue).length > 0
    && !extend(view, { clues: [clue] }, new Map(known));
  const moves = [...RULES.one(view, clues), ...RULES.two(view, clues.filter(isOpen))];
  if (moves.some((grounds) => follows(view, grounds, known, -1, 1))) return true;
  return links > 0 && moves.some((grounds) => {
    const further = new Map(known);
    return extend(view, grounds, further) && canRefute(view, further, links - 1);
  });
}

function settled(view) {
  const known = new Map();
  while (apply(view, 'one', known) || apply(view, 'two', known));
  return known;
}

it('every step of every chain follows, for safe cells and for mines, with cases and without', () => {
  const seen = new Set();
  for (const seed of indexes(70)) {
    const view = scatteredGame({ width: 8, height: 8, mines: 20 }, 20, seed);
    const known = settled(view);
    const deep = new Map(known);
    apply(view, 'several', deep);
    for (const target of coveredCells(view).filter((cell) => deep.has(cell) && !known.has(cell))) {
      const answer = hint({ ...view, target });
      if (!answer.chain) continue;
      expectValidChain(view, answer);
      const { cases, clash, links } = answer.chain.refutation;
      for (const kind of [answer.kind, cases ? 'cases' : clash.rule, ...links?.map(({ rule }) => rule) ?? []]) seen.add(kind);
    }
  }
  expect([...seen].sort()).toEqual(['cases', 'excess', 'lack', 'mine', 'one', 'pair', 'safe', 'two']);
}, 30_000);

it('explains each knot of a tricky board, and no safe cell has a shorter chain', () => {
  for (const seed of indexes(5)) {
    const layout = generate({
      ...LEVELS.easy, start: 44, seed, knots: 1,
    });
    for (const view of knotsOf(gameOf(LEVELS.easy, layout), 44)) {
      const answer = hint(view);
      expectValid(view, answer);
      expectValidChain(view, answer);
      const links = Math.min(lengthOf(answer.chain.refutation) - 2, 3);
      const known = settled(view);
      const shorter = coveredCells(view).filter((cell) => links > 0 && !view.layout[cell]
        && !known.has(cell) && canRefute(view, new Map([...known, [cell, 1]]), links - 1));
      expect(shorter).toEqual([]);
    }
  }
}, 30_000);
