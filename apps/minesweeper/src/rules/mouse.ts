// The classic mouse, for live play and for recordings: a cell opens on left release, a flag falls
// on right press, and releasing one of two held buttons chords. The codes are those of RAWVF.
import type { Intent } from './moves.ts';

export const BUTTON_CODES = ['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc'] as const;
export type ButtonCode = typeof BUTTON_CODES[number];

/** Returns a function that is told of each press and release, and answers with what it does. */
export function createMouse(click: Intent): (code: ButtonCode) => Intent | undefined {
  let left = false;
  let right = false;
  let shifted = false;
  // The button that is still down after a chord does nothing when it is let go.
  let spent = false;

  return (code) => {
    switch (code) {
      case 'lc':
      case 'sc':
        left = true;
        spent = false;
        shifted = code === 'sc';
        return undefined;
      case 'rc':
        right = true;
        return left ? undefined : 'mark';
      case 'lr': {
        const chords = shifted || (left && right);
        const plain = spent ? undefined : click;
        left = false;
        shifted = false;
        spent = false;
        return chords ? 'chord' : plain;
      }
      case 'rr': {
        const chords = left && right;
        right = false;
        spent ||= chords;
        return chords ? 'chord' : undefined;
      }
      case 'mc': return undefined;
      case 'mr': return 'chord';
    }
  };
}
