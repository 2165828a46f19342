import { generate } from '../../src/solver/index.ts';
import { gameOf } from '../../src/solver/testing/boards.ts';
import { knotsOf } from '../../src/solver/testing/knots.ts';
import { digAll, play } from './field.ts';

/** Plays a tricky board by simple logic, up to its first knot. Gives its layout. */
export async function playToKnot(page, level, seed = 1) {
  const start = 4 * level.width + 4;
  const layout = [...generate({
    ...level, start, seed, knots: 1,
  })];
  const [{ cells }] = knotsOf(gameOf(level, layout), start);
  const signs = layout.map((mine) => (mine ? '*' : '.')).join('');
  await play(page, signs.match(new RegExp(`.{${level.width}}`, 'g')).join('/'));
  await digAll(page, [...cells.keys()].filter((index) => cells[index] >= 0));
  return layout;
}
