// What a player's input means in a position. Live play and imported recordings both go through it.
import {
  COVERED, FLAG, type MineGame, isDiggable, type Move, targetsOf,
} from './game.ts';

/**
 * To chord is to open all the neighbours of a number that has its flags. `dig` never chords, as in
 * classic programs; `tap` digs a covered cell and chords an open one.
 */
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

// The classic mouse, for live play and for recordings: a cell opens on left release, a flag is set
// on right press, and releasing one of two held buttons chords. The codes are those of RAWVF: the
// button (left, right, middle, or left with Shift), then `c` for a press or `r` for a release.

export const BUTTON_CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc'] as const;
export type ButtonCode = typeof BUTTON_CODES[number];

/** Returns a function that takes each press and release, and gives the intent that it completes. */
export function createMouse(click: Intent): (code: ButtonCode) => Intent | undefined {
  let left = false;
  let right = false;
  let shifted = false;
  // The button that is still down after a chord does nothing when it is let go.
  let usedByChord = false;

  return (code) => {
    switch (code) {
      case 'lc':
      case 'sc':
        left = true;
        usedByChord = false;
        shifted = code === 'sc';
        return undefined;
      case 'rc':
        right = true;
        return left ? undefined : 'mark';
      case 'lr': {
        const chords = shifted || (left && right);
        const plain = usedByChord ? undefined : click;
        left = false;
        shifted = false;
        usedByChord = false;
        return chords ? 'chord' : plain;
      }
      case 'rr': {
        const chords = left && right;
        right = false;
        usedByChord ||= chords;
        return chords ? 'chord' : undefined;
      }
      case 'mc': return undefined;
      case 'mr': return 'chord';
    }
  };
}
