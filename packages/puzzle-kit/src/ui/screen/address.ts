// The address's `mode`, `board` and `replay`, and the puzzle's own parameters, which come last.
import { dateKey } from '@igroteka/game-core/calendar';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { lazily, loadFirst } from '@igroteka/ui-kit/page/lazy';
import { choiceParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import * as v from 'valibot';
import type {
  AppTypes, Link, PuzzleApp, Screen,
} from '../definition.ts';
import { showReview } from '../depth.ts';

function isReturn(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  // An embed's frame is made anew each time its host page loads.
  return isFramed() || visit?.type === 'reload' || visit?.type === 'back_forward';
}

/** Starts what a link asks for, but never on a reload, nor unasked over a game in progress. */
async function follow<T extends AppTypes>({ page, session }: PuzzleApp<T>, link?: Link) {
  const followed = page.store.localSlot('link', { version: 1, schema: v.string() });
  const isKnown = followed.read() === link?.key && isReturn();
  followed.write(link?.key ?? '');
  if (!link || link.satisfied || isKnown) return;
  if (session.phase.peek() !== 'playing') await link.start();
  else lazily(() => import('./ask.ts'), ({ askToReplace }) => askToReplace(link.start));
}

/** Settles once the right board is in hand, so that no other is glimpsed or clicked first. */
export async function followAddress<T extends AppTypes>(
  app: PuzzleApp<T>,
  screen: Screen,
): Promise<void> {
  const { definition, session } = app;
  const [board, replay] = [parameter('board'), parameter('replay')];
  const mode = choiceParameter('mode', definition.school ? ['daily', 'school'] : ['daily']);

  if (board !== undefined) {
    await loadFirst(
      () => Promise.all([import('../open/board-link.ts'), definition.exchange()]),
      ([{ boardLink }, { exchange }]) => (
        follow(app, boardLink(app, exchange(app), board) ?? screen.link?.())
      ),
    );
  } else if (mode === 'daily') {
    const today = dateKey(new Date());
    await loadFirst(definition.daily, ({ dailyDeal }) => follow(app, {
      key: `daily ${today}`,
      satisfied: session.score.peek().daily === today,
      start: () => session.startDaily(dailyDeal(today)),
    }));
  } else await follow(app, screen.link?.());

  if (mode === 'school' && definition.school) await loadFirst(definition.school, ({ school }) => school(app).enter());
  if (replay === undefined) return;
  await loadFirst(() => import('../share/links.ts'), async ({ readReplay }) => {
    const log = await readReplay(definition.rules, replay);
    if (log) showReview(app, log);
  });
}
