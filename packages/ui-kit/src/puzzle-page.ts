// What joins a puzzle's session to its page: the embedding host, links, and the worker's failures.
import { isOver } from '@igroteka/game-core/log';
import type { Session } from '@igroteka/game-core/session';
import type { Store } from '@igroteka/game-core/store';
import * as v from 'valibot';
import { confirm } from './dialog.ts';
import { emit, framed } from './host.ts';
import { dismiss, notify } from './notices.ts';
import { kitText } from './text.ts';

export function reportWorkerFailure(failed: boolean): void {
  if (failed) notify(() => kitText.value.workerFailed, { key: 'worker' });
  else dismiss('worker');
}

/** Fires the embed's `start` on the first move and its `end` on the last. */
export function reportToHost<Deal, Kind extends string, State>(
  session: Session<Deal, Kind, State>,
): void {
  const { phase, score } = session.puzzle;
  session.onPlay(({ before, after }) => {
    const { category, moves, ranked } = score(after);
    if (phase(before) === 'ready' && phase(after) !== 'ready') emit('start', { category });
    if (!isOver(phase(before)) && isOver(phase(after))) {
      emit('end', {
        result: phase(after), won: phase(after) === 'won', category, ms: session.elapsed(), moves, ranked,
      });
    }
  });
}

/** True at once with no game in progress; otherwise the player is asked. */
export async function mayReplace({ phase }: Pick<Session<unknown, string, unknown>, 'phase'>): Promise<boolean> {
  return phase.peek() !== 'playing' || confirm({
    title: () => kitText.value.replaceTitle,
    question: () => kitText.value.replaceQuestion,
    yes: () => kitText.value.replaceYes,
  });
}

export interface Link {
  /** The game's own parameters, as given. */
  key: string;
  /** Whether the game in hand is already the one that the link asks for. */
  satisfied: boolean;
  start: () => void;
}

function isReturn(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  // An embed's frame is made anew each time its host page loads.
  return framed || visit?.type === 'reload' || visit?.type === 'back_forward';
}

/**
 * Gives the function that acts on the address's game parameters. It starts what they ask for,
 * but never on a reload, and never over a game in progress without asking.
 */
export function linkFollower(
  store: Store,
  session: Pick<Session<unknown, string, unknown>, 'phase'>,
): (link: Link) => void {
  const followed = store.slot('link', { version: 1, schema: v.string() });
  const before = followed.read();
  return ({ key, satisfied, start }) => {
    const isKnown = before === key && isReturn();
    followed.write(key);
    if (satisfied || isKnown) return;
    if (session.phase.peek() !== 'playing') start();
    else {
      void mayReplace(session).then((agreed) => {
        if (agreed) start();
      });
    }
  };
}

/** Hands over a file dropped anywhere on the page, and a file or text pasted outside a field. */
export function acceptDrops(receive: (input: File | string) => void): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    receive(file);
  });
  window.addEventListener('paste', ({ clipboardData, target }) => {
    const inField = target instanceof Element && target.matches('input, textarea');
    const input = clipboardData?.files[0] ?? (inField ? '' : clipboardData?.getData('text'));
    if (input) receive(input);
  });
}
