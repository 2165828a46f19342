// The latest games that were finished, helped or dropped. A backup may hold an earlier copy of one,
// which must set no record, as its board is known.
import { unionOf } from '@igroteka/game-core/storage/merge';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import { originOf } from './saved-game.ts';

interface Game {
  id: string;
  playedAt: number;
}

const KEPT_GAMES = 1000;

/** An entry is `<playedAt>:<id>`, so the latest are sorted last on any device. */
const merge = (ours: string[], theirs: string[]): string[] => (
  unionOf(ours, theirs).slice(-KEPT_GAMES)
);

export function createSpentGames(store: Store) {
  const slot = store.slot('spent-games', { version: 1, schema: v.array(v.string()) }, merge);
  const has = (game: Game): boolean => (
    slot.read()?.some((entry) => entry.endsWith(`:${originOf(game)}`)) === true
  );
  return {
    has,
    add(game: Game): void {
      if (!has(game)) slot.write(merge(slot.read() ?? [], [`${game.playedAt}:${originOf(game)}`]));
    },
  };
}
