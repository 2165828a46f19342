// Starting another game never destroys one in progress without asking.
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { notify } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import type { Session } from '../../model/session.ts';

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
  return isFramed() || visit?.type === 'reload' || visit?.type === 'back_forward';
}

/**
 * Gives the function that acts on the address's game parameters. It starts what they ask for,
 * but never on a reload, and never over a game in progress without asking.
 */
export function linkFollower(
  store: Store,
  session: Pick<Session<unknown, string, unknown>, 'phase'>,
): (link: Link) => void {
  const followed = store.localSlot('link', { version: 1, schema: v.string() });
  const before = followed.read();
  return ({ key, satisfied, start }) => {
    const isKnown = before === key && isReturn();
    followed.write(key);
    if (satisfied || isKnown) return;
    if (session.phase.peek() !== 'playing') start();
    else if (isFramed()) {
      // A dialog would take the host page's focus, and scroll it.
      notify(() => `${kitText.value.replaceTitle} ${kitText.value.replaceQuestion}`, {
        action: { label: () => kitText.value.replaceYes, run: start },
      });
    } else {
      void mayReplace(session).then((agreed) => {
        if (agreed) start();
      });
    }
  };
}
