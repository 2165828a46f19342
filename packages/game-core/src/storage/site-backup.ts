// One backup for all the games of an origin, made and read on any of its pages.
import { isForbidden } from './backend.ts';
import {
  checkOwnParts, partOf, type BackupError, type Progress,
} from './backup.ts';
import { formatFile, parseFile, type Part } from './backup-file.ts';
import { problemOf } from './format.ts';
import { stageParts, waitingParts } from './incoming.ts';
import { parsed, refused, type Parsed } from '../parsed.ts';
import type { Store } from './store.ts';
import { storedParts } from './stored-parts.ts';

export interface SiteBackup {
  /** The games that it holds. */
  games: string[];
  savedOn?: string;
  /**
   * Restores this page's game now; with `withOthers`, leaves the other parts for their games. If
   * IndexedDB has failed, it rejects and changes nothing.
   */
  restore: (withOthers: boolean, onProgress?: Progress) => Promise<'done' | 'not-kept' | 'others-not-kept'>;
}

/** The front page. It has preferences and no game. */
export const HUB = 'hub';

/** The hub stores the language for every game, even for one that was never opened. */
const holdsGame = ({ slots, shelves }: Part): boolean => (
  Object.keys(slots).some((name) => name !== 'preferences')
  || Object.values(shelves).some((entries) => Object.keys(entries).length > 0)
);

const gamesIn = (parts: readonly Part[]): string[] => (
  [...new Set(parts.filter(holdsGame).map(({ game }) => game))]
);

/** Rejects if IndexedDB has failed. */
export async function formatSiteBackup(store: Store): Promise<{ text: string; games: string[] }> {
  const own = await partOf(store);
  const stored = await storedParts(store.game);
  const waiting = await waitingParts().catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
    return [];
  });
  // What waits comes last, as it would have been restored over what is stored.
  const parts = [own, ...[...stored, ...waiting].filter(holdsGame)];
  return { text: formatFile(parts), games: gamesIn(parts) };
}

export async function parseSiteBackup(
  store: Store,
  text: string,
  onChecking?: Progress,
): Promise<Parsed<SiteBackup, BackupError>> {
  const file = await parseFile(text);
  if (!file.ok) return file;
  const { parts, savedOn } = file.value;
  const others = parts.filter((part) => part.game !== store.game && holdsGame(part));
  const own = await checkOwnParts(store, parts, onChecking);
  if (!own.ok) {
    const { cause } = own.error;
    // Inside a game, another game's lone file is more likely a slip than a move.
    const needsNoOwn = store.game === HUB ? cause === 'other-game' || cause === 'empty'
      : cause === 'other-game' && parts.length > 1;
    if (!needsNoOwn) return own;
    if (others.length === 0) return refused({ cause: 'empty' });
  }

  return parsed({
    games: gamesIn(parts),
    savedOn,
    async restore(withOthers, onProgress) {
      const hasOthers = withOthers && others.length > 0;
      const staged = hasOthers ? await stageParts(others).catch((error: unknown) => {
        if (!isForbidden(error) && problemOf(error) !== 'full') throw error;
      }) : undefined;
      const isKept = !own.ok || await own.value(onProgress).catch((error: unknown) => {
        staged?.cancel();
        throw error;
      });
      const areOthersKept = !hasOthers || staged?.commit();
      if (!isKept) return 'not-kept';
      return areOthersKept ? 'done' : 'others-not-kept';
    },
  });
}
