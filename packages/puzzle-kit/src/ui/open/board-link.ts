import { rejectParameter } from '@igroteka/ui-kit/page/parameters';
import type {
  AppTypes, GameTypes, Link, Puzzle,
} from '../definition.ts';
import type { Exchange } from './exchange.ts';
import { reveal } from './stakes.ts';

/** What a `board` parameter asks for. If it holds no board, the player is told why. */
export function boardLink<T extends AppTypes>(
  puzzle: Puzzle<T>,
  { parseBoard, formatBoard }: Exchange<GameTypes<T>>,
  given: string,
): Link | undefined {
  const { session } = puzzle;
  const board = parseBoard(given);
  if (!board.ok) {
    rejectParameter('board', given, board.error);
    return undefined;
  }
  const log = { deal: board.value, events: [] };
  const key = formatBoard(log) ?? given;
  return {
    key,
    satisfied: session.phase.peek() === 'playing' && formatBoard(session.log.peek()) === key,
    start: () => reveal(puzzle, log, () => session.start(log.deal)),
  };
}
