// The page's address: the game or the mode that its parameters ask for, and the Back button.
import type { Store } from '@igroteka/game-core/storage/store';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { choiceParameter, forgetParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import type { ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import type { GameStatus } from '../../model/session.ts';
import type { AddressLink, PuzzleFeatures } from '../features.ts';

export interface LinkTargets {
  features: PuzzleFeatures;
  /** What the address asks for by the puzzle's own parameters, such as a level. */
  link: () => AddressLink | undefined;
}

function isReload(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  // An embed's frame is made anew each time its host page loads, so it always counts as reloaded.
  return isFramed() || visit?.type === 'reload' || visit?.type === 'back_forward';
}

/**
 * Follows `board`, else `mode=daily`, else the puzzle's own parameters; then `mode=school` and
 * `replay`. It settles once the right board is current, so that no other is glimpsed first.
 */
export async function followAddress(
  currentGame: Pick<GameStatus, 'phase'>,
  store: Store,
  { features: { dialogs, importExport, study }, link: ownLink }: LinkTargets,
): Promise<void> {
  const [board, replay] = [parameter('board'), parameter('replay')];
  const mode = choiceParameter('mode', ['daily', 'school']);

  /** A reload resumes the game, and a game in progress is replaced only after a question. */
  async function follow(link: AddressLink | undefined): Promise<void> {
    const followed = store.localSlot('link', { version: 1, schema: v.string() });
    const isFollowed = followed.read() === link?.key && isReload();
    followed.write(link?.key ?? '');
    if (!link || link.satisfied || isFollowed) return;
    if (currentGame.phase.peek() !== 'playing') await link.start();
    else void importExport.use(({ askToReplace }) => askToReplace(link.start));
  }

  if (board !== undefined) {
    await importExport.use(({ boardLink }) => follow(boardLink(board) ?? ownLink()));
  } else if (mode === 'daily') await dialogs.use(({ dailyLink }) => follow(dailyLink()));
  else await follow(ownLink());

  if (mode === 'school') await study.use(({ school }) => school.enter());
  if (replay !== undefined) await importExport.use(({ openReplay }) => openReplay(replay));
}

/** Marks the history entry that a review or a lesson has added. */
const AWAY_ENTRY = 'igroteka:away';

function forgetModeParameters(): void {
  forgetParameter('replay');
  if (parameter('mode')?.toLowerCase() !== 'daily') forgetParameter('mode');
}

/**
 * Makes the browser's Back leave a review or a lesson (`isAway`) rather than the page, by adding a
 * history entry while one is open. A frame shares its host's history, and so adds no entry.
 */
export function leaveOnBack(isAway: ReadonlySignal<boolean>, leave: () => void): void {
  const { history, location } = window;
  let wasAway = false;
  let isGoingBack = false;

  function syncHistory(): void {
    const address = location.href;
    const hasEntry = history.state === AWAY_ENTRY;
    if (isGoingBack) return;
    if (isAway.peek()) {
      wasAway = true;
      if (hasEntry || isFramed()) return;
      // The entry below is the current game, so its address must lead nowhere else.
      forgetModeParameters();
      history.pushState(AWAY_ENTRY, '', address);
    } else if (wasAway) {
      wasAway = false;
      forgetModeParameters();
      isGoingBack = hasEntry;
      if (hasEntry) history.back();
    }
  }

  window.addEventListener('popstate', () => {
    if (!isGoingBack && history.state !== AWAY_ENTRY) leave();
    isGoingBack = false;
    syncHistory();
  });
  isAway.subscribe(syncHistory);
}
