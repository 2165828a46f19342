import { notify } from '@igroteka/ui-kit/page/notices';
import { rejectParameter } from '@igroteka/ui-kit/page/parameters';
import type { LogOf } from '../../model/puzzle-types.ts';
import type {
  AppTypes, GameTypes, Link, Puzzle,
} from '../definition.ts';
import type { ImportExport } from './exchange.ts';
import { reveal } from './stakes.ts';

/** What a `board` parameter asks for. If it holds no board, the player is told why. */
export function boardLink<T extends AppTypes>(
  puzzle: Puzzle<T>,
  { parseBoard, formatBoard, read }: ImportExport<GameTypes<T>>,
  given: string,
): Link | undefined {
  const { session } = puzzle;
  const start = (log: LogOf<T>) => reveal(puzzle, log, () => session.start(log.deal));
  const board = parseBoard(given);
  if (!board.ok) {
    const { instead } = read(given);
    const action = instead && { label: instead.label, run: () => { void start(instead.log); } };
    if (action) notify(board.error, { action });
    else rejectParameter('board', given, board.error);
    return undefined;
  }
  const log = { deal: board.value, events: [] };
  const key = formatBoard(log) ?? given;
  return {
    key,
    satisfied: session.phase.peek() === 'playing' && formatBoard(session.log.peek()) === key,
    start: () => start(log),
  };
}
