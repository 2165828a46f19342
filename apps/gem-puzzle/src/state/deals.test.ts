import { expect, it } from 'vitest';
import { EXAMPLE } from '../rules/testing/boards.ts';
import { restart } from './deals.ts';
import { openPuzzle } from './testing/puzzle.ts';

it('restarts a shuffle unranked, and gives the ranked game back until the first move', () => {
  const puzzle = openPuzzle(EXAMPLE);
  const { session, slide } = puzzle;
  slide('RR');
  const { tiles } = session.state.value;
  restart(puzzle);
  expect([session.state.value.tiles, session.unranked.value, session.canRestore.value])
    .toEqual([EXAMPLE, 'given', true]);
  session.restore();
  expect([session.state.value.tiles, session.unranked.value]).toEqual([tiles, undefined]);
});
