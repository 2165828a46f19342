import { rejectParameter } from '@igroteka/ui-kit/page/parameters';
import type { Link } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { parseBoard } from '../formats/board.ts';
import { formatShortBoard } from '../formats/short-board.ts';
import { explainFault } from '../text/faults.ts';
import type { App } from './app.ts';

export function boardLink({ session }: App, given: string): Link | undefined {
  const board = parseBoard(given);
  if (!board.ok) {
    rejectParameter('board', given, () => explainFault(board.error));
    return undefined;
  }
  const key = formatShortBoard(board.value);
  return {
    key,
    satisfied: session.phase.peek() === 'playing' && formatShortBoard(session.state.peek().deal) === key,
    start: () => session.start(board.value),
  };
}
