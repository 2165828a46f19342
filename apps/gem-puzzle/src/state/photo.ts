// The player's own photo. It is kept as text, so that a backup file carries it too.
import { Timestamp, type Format } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';

export interface Photo {
  /** An object URL, for styles. Undefined while loading, and null if there is no photo. */
  address: ReadonlySignal<string | null | undefined>;
  load: () => Promise<void>;
  /** Takes a JPEG as a `data:` address. */
  save: (jpeg: string) => Promise<void>;
  /** Returns a function that restores it. */
  remove: () => () => void;
}

const ID = 'own';

/** Throws on broken base64, which marks a stored photo as damaged. */
const decode = (jpeg: string): string => atob(jpeg.slice(jpeg.indexOf(',') + 1));
const isCompleteJpeg = (bytes: string): boolean => bytes.startsWith('\xff\xd8') && bytes.endsWith('\xff\xd9');

export function objectUrlOf(jpeg: string): string {
  const bytes = Uint8Array.from(decode(jpeg), (byte) => byte.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' }));
}

interface StoredPhoto {
  jpeg: string;
  chosenAt: number;
}

const format: Format<StoredPhoto> = {
  version: 2,
  schema: v.object({
    jpeg: v.pipe(v.string(), v.check((jpeg) => isCompleteJpeg(decode(jpeg)))),
    chosenAt: Timestamp,
  }),
  migrate: (jpeg) => ({ jpeg, chosenAt: 0 }),
};

/** A player has one photo: the one chosen last, on whichever device. */
export function laterPhoto(ours: StoredPhoto, theirs: StoredPhoto): StoredPhoto {
  if (ours.chosenAt === theirs.chosenAt) return ours.jpeg > theirs.jpeg ? ours : theirs;
  return ours.chosenAt > theirs.chosenAt ? ours : theirs;
}

export function createPhoto(store: Store): Photo {
  const photos = store.collection('photos', format, (id, ours, theirs) => [[id, laterPhoto(ours, theirs)]]);
  const address = signal<string | null | undefined>(undefined);
  let shown: string | undefined;

  function show(jpeg: string | undefined): void {
    if (jpeg !== undefined && jpeg === shown) return;
    shown = jpeg;
    URL.revokeObjectURL(address.peek() ?? '');
    address.value = jpeg ? objectUrlOf(jpeg) : null;
  }

  function save(jpeg: string): Promise<void> {
    show(jpeg);
    return photos.put(ID, { jpeg, chosenAt: Date.now() });
  }

  return {
    address,
    save,
    load: async () => show((await photos.get(ID))?.jpeg),
    remove() {
      const removed = shown;
      show(undefined);
      void photos.remove([ID]);
      return () => {
        if (removed !== undefined) void save(removed);
      };
    },
  };
}
