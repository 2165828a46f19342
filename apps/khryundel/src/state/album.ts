// The past lives. A pig who lives or waits has none, though an entry for him may turn up: from a
// device where his copy died, or from a tab of release 1, which cannot read his save and starves
// the copy in its memory.
import type { Store } from '@igroteka/game-core/storage/store';
import { longerLife, type Life } from '../rules/life.ts';
import { pigKey, type Pet } from '../rules/pet.ts';
import { lifeSchema } from './save.ts';

export interface Album {
  /** The latest born first. */
  lives: () => Promise<Life[]>;
  add: (life: Life) => void;
  dropLiving: () => void;
}

/** `storedPigs` must read storage, as another tab may just have seen a death. */
export function createAlbum(store: Store, storedPigs: () => Pet[]): Album {
  const lives = store.collection('album', { version: 1, schema: lifeSchema }, (id, ours, theirs) => (
    [[id, longerLife(ours, theirs)]]
  ));

  async function dropLiving(): Promise<void> {
    const filed = await lives.ids();
    const living = storedPigs().filter(({ activity }) => activity !== 'dead').map(pigKey);
    await lives.remove(living.filter((key) => filed.includes(key)));
  }

  return {
    dropLiving: () => { void dropLiving(); },
    add: (life) => { void lives.put(pigKey(life), life); },
    async lives() {
      await dropLiving();
      return [...(await lives.all()).values()].sort((one, other) => other.bornAt - one.bornAt);
    },
  };
}
