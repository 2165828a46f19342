// How long each recent game has been on show, in whichever tab. Any tab that shows a game notes its
// clock, and only a tab in which the player acts saves the game itself.
import { Count } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';
import { originOf } from './saved-game.ts';

interface Note {
  id: string;
  elapsed: number;
}

/** More games than a player has windows open. A waiting game's note is kept beyond that. */
const KEPT_NOTES = 8;

/** A map keeps the last value that it is given for a key. */
const longestOfEach = (ours: Note[], theirs: Note[]): Note[] => [...new Map(
  [...ours, ...theirs].sort((a, b) => a.elapsed - b.elapsed).map((note) => [note.id, note]),
).values()];

export function createClockNotes(store: Store, waiting: () => readonly Note[]) {
  const slot = store.slot<Note[]>('clock', {
    version: 2,
    schema: v.array(v.object({ id: v.string(), elapsed: Count })),
    migrate: (note) => [note],
  }, longestOfEach);

  /** The game's own clock or the noted one, whichever is further. */
  const clockOf = (game: Note): number => (
    Math.max(game.elapsed, slot.read()?.find(({ id }) => id === originOf(game))?.elapsed ?? 0)
  );

  return {
    clockOf,
    note(game: Note): void {
      const others = slot.read()?.filter(({ id }) => id !== originOf(game)) ?? [];
      const notes = [...others, { id: originOf(game), elapsed: clockOf(game) }];
      slot.write(notes.filter(({ id }, index) => index >= notes.length - KEPT_NOTES
        || waiting().some((each) => originOf(each) === id)));
    },
  };
}
