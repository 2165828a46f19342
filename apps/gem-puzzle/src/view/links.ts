import { lazily } from '@igroteka/ui-kit/page/lazy';
import { rejectParameter } from '@igroteka/ui-kit/page/parameters';
import type { Link } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { readReplay } from '@igroteka/puzzle-kit/ui/share/links';
import { parseBoard } from '../formats/board.ts';
import type { Log } from '../rules/game.ts';
import { explainFault } from '../text/faults.ts';
import type { App } from './app.ts';

export const review = (app: App, log: Log): void => (
  lazily(() => import('./review/review.ts'), ({ openReview }) => openReview(app, log))
);

export function boardLink({ session }: App, value: string): Link | undefined {
  const board = parseBoard(value);
  if (!board.ok) {
    rejectParameter('board', value, () => explainFault(board.error));
    return undefined;
  }
  const key = board.value.join();
  return {
    key,
    satisfied: session.state.peek().deal.tiles.join() === key && session.phase.peek() !== 'won',
    start: () => session.start({ tiles: board.value, ranked: false }),
  };
}

/** A replay opens beside the game in hand, which stays as it is. */
export async function followReplay(app: App, value: string): Promise<void> {
  const log = await readReplay(app.session.puzzle, value);
  if (log) review(app, log);
}
