// What a player's input means in a position. Live play and imported recordings both go through it.
import {
  COVERED, FLAG, type MineGame, isDiggable, type Move, targetsOf,
} from './game.ts';

/** `dig` never chords, as in classic programs; `tap` digs a covered cell and chords an open one. */
export type Intent = 'dig' | 'tap' | 'chord' | 'mark';

export function moveFor(
  game: MineGame,
  intent: Intent,
  value: number,
  questionMarks = false,
): Move | undefined {
  const cell = game.cells[value];
  if (intent === 'mark') {
    // A right press on a clue is the first half of a chord, not a click of its own.
    if (cell >= 0) return undefined;
    if (cell === COVERED) return { kind: 'flag', value };
    return { kind: cell === FLAG && questionMarks ? 'question' : 'unmark', value };
  }
  if (intent !== 'chord' && isDiggable(cell)) return { kind: 'open', value };
  const chord: Move = { kind: 'chord', value };
  return intent !== 'dig' && targetsOf(game, chord).length > 0 ? chord : { kind: 'waste', value };
}
