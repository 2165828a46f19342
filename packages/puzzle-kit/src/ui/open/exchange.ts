// How a puzzle's boards and games come in and go out.
import type { Parsed } from '@igroteka/game-core/parsed';
import type { Measured } from '../../model/batch.ts';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';

/** Why an input cannot be used, in a whole sentence. */
export type Refusal = () => string;

/** A board comes as a log without events. A refusal may offer something to open instead. */
export type Reading<T extends PuzzleTypes> = Parsed<LogOf<T>, Refusal> & {
  instead?: { label: () => string; log: LogOf<T> };
};

export interface Column {
  label: () => string;
  /** For a narrow screen, where the label is long. */
  short?: () => string;
  format: (figure: number) => string;
}

/** What a puzzle needs only for files. */
export interface Files<T extends PuzzleTypes> {
  /** Reads a file that is not plain text. It also comes decoded, for whatever text it holds. */
  readBinary?: (bytes: Uint8Array, text: string) => Reading<T>;
  /** Of the table that several files make. */
  columns: readonly Column[];
  /** A figure for each column, and a few words on what the file holds. */
  measure: (log: LogOf<T>, signal: AbortSignal) => Promise<Measured>;
}

export interface ImportExport<T extends PuzzleTypes> {
  /** Names the formats that the puzzle reads. */
  about: () => string;
  example: string;
  /** The `board` parameter, both ways. A game with no board yet gives none. */
  parseBoard: (text: string) => Parsed<T['deal'], Refusal>;
  formatBoard: (log: LogOf<T>) => string | undefined;
  /** Text that was pasted, or is in a file. */
  read: (text: string) => Reading<T>;
  /** Loads when a file is first opened. */
  files: () => Promise<Files<T>>;
  /** Takes files that claim to be pictures, at any size. */
  onPicture?: (file: File) => void;
  /** Whether the board of an unfinished game gives its answer away. */
  isSecret?: boolean;
  /** The puzzle's own ways out, below the links. */
  exports?: (log: LogOf<T>) => unknown;
}
