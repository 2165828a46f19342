import type { Intent } from '../../rules/moves.ts';

/** What the mouse, a finger and the keyboard ask of the field. */
export interface Controls {
  act: (intent: Intent, cell: number) => void;
  /** Shows what a release would open; without a cell, nothing. */
  press: (intent: Intent, cell?: number) => void;
  /** How long a finger is held to plant a flag. */
  holdMs: () => number;
}
