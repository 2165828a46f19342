import fc from 'fast-check';
import { expect, it } from 'vitest';
import { unpackLayout } from '../rules/deal.ts';
import { rules } from '../rules/game.ts';
import { measure } from '../rules/grid.ts';
import {
  anyDeal, drawn, played, SEEDED,
} from '../rules/testing/boards.ts';
import { solvedBbbv } from './bbbv.ts';

const deal = drawn('..... ..... ..... *...* .*...');

it('solves the whole 3BV by a win, and a part before', () => {
  expect(solvedBbbv(played(deal, 'open 0, open 20'))).toBe(2);
  fc.assert(fc.property(anyDeal, (board) => {
    const layout = unpackLayout(board, board.layout);
    const won = layout.reduce((game, mine, value) => (
      mine ? game : rules.apply(game, { kind: 'open', value }) ?? game
    ), rules.begin(board));
    expect(solvedBbbv(won)).toBe(measure(board, layout).bbbv);
  }), SEEDED);
});
