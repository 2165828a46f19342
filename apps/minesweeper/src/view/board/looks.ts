import { FLAG, type MineGame, QUESTION } from '../../rules/game.ts';

/**
 * The values of `data-cell`. A look is a place in this list, so a clue is its own look. The last is
 * the flag of a won game, which is drawn as a star.
 */
export const LOOKS = [
  '0', '1', '2', '3', '4', '5', '6', '7', '8', 'covered', 'flag', 'question', 'mine', 'exploded', 'wrong-flag', 'flag',
] as const;

export type LookName = typeof LOOKS[number];

export const STAR = LOOKS.length - 1;

export const LOOK = Object.fromEntries(
  LOOKS.slice(0, STAR).map((name, look) => [name, look]),
) as Record<LookName, number>;

/** What each cell shows. Until the game is over, this reads nothing that the player cannot see. */
export function looksOf({
  cells, phase, minefield, loss,
}: MineGame): Uint8Array {
  const looks = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell += 1) {
    const shown = cells[cell];
    if (shown >= 0) looks[cell] = shown;
    else if (phase === 'won') looks[cell] = STAR;
    else if (shown === FLAG) looks[cell] = loss && !minefield?.layout[cell] ? LOOK['wrong-flag'] : LOOK.flag;
    else if (loss && minefield?.layout[cell]) looks[cell] = LOOK.mine;
    else looks[cell] = shown === QUESTION ? LOOK.question : LOOK.covered;
  }
  for (const cell of loss?.blasts ?? []) looks[cell] = LOOK.exploded;
  return looks;
}
