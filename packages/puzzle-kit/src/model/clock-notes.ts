// How long each recent game has been on show, in whichever tab. Any tab that shows a game notes its
// clock, and only a tab in which the player acts saves the game itself.
import { Count } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import * as v from 'valibot';

interface Note {
  id: string;
  elapsed: number;
}

/** More games than a player has windows open. */
const KEPT_NOTES = 8;

/** A map keeps the last value that it is given for a key. */
const longestOfEach = (ours: Note[], theirs: Note[]): Note[] => [...new Map(
  [...ours, ...theirs].sort((a, b) => a.elapsed - b.elapsed).map((note) => [note.id, note]),
).values()];

export function createClockNotes(store: Store) {
  const slot = store.slot<Note[]>('clock', {
    version: 2,
    schema: v.array(v.object({ id: v.string(), elapsed: Count })),
    migrate: (note) => [note],
  }, longestOfEach);

  /** The game's own clock or the noted one, whichever is further. */
  const clockOf = ({ id, elapsed }: Note): number => (
    Math.max(elapsed, slot.read()?.find((note) => note.id === id)?.elapsed ?? 0)
  );

  return {
    clockOf,
    note(game: Note): void {
      const others = slot.read()?.filter(({ id }) => id !== game.id) ?? [];
      slot.write([...others, { id: game.id, elapsed: clockOf(game) }].slice(-KEPT_NOTES));
    },
  };
}
