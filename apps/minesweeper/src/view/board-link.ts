import { rejectParameter } from '@igroteka/ui-kit/parameters';
import type { Link } from '@igroteka/ui-kit/puzzle-page';
import { parseBoard } from '../formats/board.ts';
import { formatShortBoard } from '../formats/short-board.ts';
import { explainFault } from '../text/faults.ts';
import type { App } from './app.ts';

export function followBoard({ session }: App, given: string, follow: (link: Link) => void): void {
  const board = parseBoard(given);
  if (!board.ok) {
    rejectParameter('board', given, () => explainFault(board.error));
    return;
  }
  const key = formatShortBoard(board.value);
  follow({
    key,
    satisfied: session.phase.peek() === 'playing' && formatShortBoard(session.state.peek().deal) === key,
    start: () => session.start(board.value),
  });
}
