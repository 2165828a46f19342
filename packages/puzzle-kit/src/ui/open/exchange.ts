// How a puzzle's boards and games come in and go out.
import type { Parsed } from '@igroteka/game-core/parsed';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';

/** Why an input cannot be used, in a whole sentence. */
export type Refusal = () => string;

export interface Exchange<T extends PuzzleTypes> {
  /** Names the formats that the puzzle reads. */
  about: () => string;
  example: string;
  /** The `board` parameter, both ways. A game with no board yet gives none. */
  parseBoard: (text: string) => Parsed<T['deal'], Refusal>;
  formatBoard: (log: LogOf<T>) => string | undefined;
  /** Pasted text or a file, with its `bytes`. A board comes back as a log without events. */
  read: (text: string, bytes?: Uint8Array) => Parsed<LogOf<T>, Refusal>;
  /** Takes files that claim to be pictures, at any size. */
  onPicture?: (file: File) => void;
  /** Whether the board of an unfinished game gives its answer away. */
  isSecret?: boolean;
  /** The puzzle's own ways out, below the links. */
  exports?: (log: LogOf<T>) => unknown;
}
