// A marathon or a relay as text: its boards in order, with `>` between them.
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import type { Tiles } from '../rules/board.ts';
import { courseOf } from '../rules/series.ts';
import { formatBoard, parseBoard, type BoardError } from './board.ts';

export type SeriesError =
  /** `board` counts from 1. */
  | { cause: 'bad-board'; board: number; error: BoardError }
  | { cause: 'no-course'; boards: number };

const MOST_BOARDS = 42;

export const formatSeries = (boards: readonly Tiles[]): string => boards.map(formatBoard).join(' > ');

/** Undefined for text that is no series, such as one board quoted row by row in a chat. */
export function parseSeries(text: string): Parsed<Tiles[], SeriesError> | undefined {
  const parts = text.split('>').filter((part) => /\d/.test(part));
  if (parts.length < 2 || /^\s*[UDLR]/i.test(parts[1]) || !parseBoard(parts[0]).ok) return undefined;
  const noCourse = refused<SeriesError>({ cause: 'no-course', boards: parts.length });
  if (parts.length > MOST_BOARDS) return noCourse;
  const boards: Tiles[] = [];
  for (const part of parts) {
    const board = parseBoard(part);
    if (!board.ok) return refused({ cause: 'bad-board', board: boards.length + 1, error: board.error });
    boards.push(board.value);
  }
  return courseOf(boards) === undefined ? noCourse : parsed(boards);
}
