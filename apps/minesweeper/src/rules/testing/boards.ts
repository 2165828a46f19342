import fc from 'fast-check';
import { givenDeal } from '../deal.ts';
import { rules } from '../game.ts';

export const SEEDED = { seed: 2024, numRuns: 200 };

/** A deal drawn as rows joined by spaces, with `*` for a mine. */
export function drawn(picture) {
  const rows = picture.split(' ');
  const layout = Uint8Array.from(rows.join(''), (sign) => Number(sign === '*'));
  return givenDeal({ width: rows[0].length, height: rows.length }, layout);
}

/** Plays moves written as `open 3, flag 4`. Undefined once one of them is illegal. */
export function played(deal, moves) {
  return moves.split(', ').reduce((game, move) => {
    const [kind, value = 0] = move.split(' ');
    return game && rules.apply(game, { kind, value: Number(value) });
  }, rules.begin(deal));
}

export function pictureOf({ deal, cells }) {
  const signs = Array.from(cells, (cell) => (cell >= 0 ? cell : '#F?'[-cell - 1])).join('');
  return signs.match(new RegExp(`.{${deal.width}}`, 'g')).join(' ');
}

export const anyDeal = fc.tuple(fc.integer({ min: 5, max: 14 }), fc.integer({ min: 5, max: 14 }))
  .chain(([width, height]) => fc
    .uniqueArray(fc.nat(width * height - 1), { minLength: 1, maxLength: 20 })
    .map((mines) => givenDeal(
      { width, height },
      Uint8Array.from({ length: width * height }, (_, cell) => Number(mines.includes(cell))),
    )));
