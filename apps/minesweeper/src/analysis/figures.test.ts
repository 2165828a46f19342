import { fold } from '@igroteka/puzzle-kit/model/log';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unpackLayout } from '../rules/deal.ts';
import { rules } from '../rules/game.ts';
import { countClues, measure, neighbours } from '../rules/grid.ts';
import { anyDeal, drawn, SEEDED } from '../rules/testing/boards.ts';
import { totalOf, figuresOf } from './figures.ts';

function figuresAfter(deal, moves = '') {
  const events = moves.split(', ').filter(Boolean).map((move, index) => (
    { at: index * 100, kind: move.split(' ')[0], value: Number(move.split(' ')[1] ?? 0) }
  ));
  return figuresOf({ deal, events }, fold(rules, { deal, events }));
}

/** ZiNi by its definition, worked out afresh at each step. */
function slowZini(deal, isHuman) {
  const { width } = deal;
  const layout = unpackLayout(deal, deal.layout);
  const clues = countClues(deal, layout);
  const around = (cell) => neighbours(deal, cell);
  const scan = [...layout.keys()].sort((one, other) => (one % width) - (other % width));
  const isEmpty = (cell) => !layout[cell] && clues[cell] === 0;
  const isLone = (cell) => !layout[cell] && !isEmpty(cell) && !around(cell).some(isEmpty);
  const open = (cell, seen) => {
    if (seen.has(cell) || layout[cell]) return seen;
    seen.add(cell);
    if (isEmpty(cell)) around(cell).forEach((near) => open(near, seen));
    return seen;
  };
  const firstOfOpening = (cell) => Math.min(...[...open(cell, new Set())].filter(isEmpty));
  const names = scan.map((_, cell) => isEmpty(cell) && firstOfOpening(cell));
  const [opened, flagged] = [new Set(), new Set()];
  let clicks = 0;
  const click = (cell) => {
    clicks += Number(!opened.has(cell));
    open(cell, opened);
  };
  const premium = (cell) => {
    const covered = around(cell).filter((near) => !opened.has(near));
    const openings = new Set(covered.filter(isEmpty).map((near) => names[near]));
    return covered.filter(isLone).length + openings.size
      - covered.filter((near) => layout[near] && !flagged.has(near)).length
      - 1 - Number(!opened.has(cell) && !isLone(cell));
  };
  if (isHuman) scan.filter(isEmpty).forEach(click);
  while (opened.size < layout.length - deal.mines) {
    const numbers = scan.filter((cell) => !layout[cell] && clues[cell])
      .filter((cell) => !isHuman || opened.has(cell));
    const premiums = numbers.map(premium);
    const best = numbers[premiums.indexOf(Math.max(0, ...premiums))];
    click(best ?? scan.find((cell) => !opened.has(cell) && (isEmpty(cell) || isLone(cell))));
    if (best === undefined) continue;
    around(best).forEach((near) => (layout[near] ? flagged.add(near) : open(near, opened)));
    clicks += 1;
  }
  return clicks + flagged.size;
}

it('ZiNi is what its definition gives, and 3BV what the rules count', () => {
  fc.assert(fc.property(anyDeal, (deal) => {
    expect(figuresAfter(deal)).toMatchObject({
      zini: slowZini(deal, false),
      humanZini: slowZini(deal, true),
      ...measure(deal, unpackLayout(deal, deal.layout)),
    });
  }), SEEDED);
});

it('counts islands', () => {
  expect(figuresAfter(drawn('.*... ..... ..... ..... ...*.'))).toMatchObject({ openings: 1, islands: 2, bbbv: 3 });
  expect(figuresAfter(drawn('.*... *.... ..*.. ..... .....'))).toMatchObject({ islands: 1 });
});

it('counts the clicks of our own game by their kind, as the game counts them in all', () => {
  const deal = drawn('.*... ..... ..... ..... ...*.');
  const { clicks, flags, ms } = figuresAfter(deal, 'open 12, waste 5, waste 10, open 1, takeBack, assist, flag 0, unmark 0, flag 1, chord 5');
  expect(clicks).toEqual({ left: 3, right: 3, double: 2 });
  expect([flags, ms]).toEqual([true, 900]);
  expect(totalOf(clicks)).toBe(8);
  expect(figuresAfter(deal, 'open 12, open 0').flags).toBe(false);
});
