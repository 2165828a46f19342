// Which picture the tiles show: the address's, else the player's choice.
import type { Settings } from '@igroteka/game-core/storage/store';
import { choiceParameter, forgetParameter } from '@igroteka/ui-kit/page/parameters';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Photo } from '../../state/photo.ts';
import type { SlidingSettings } from '../../state/settings.ts';

export const DRAWINGS = ['lighthouse', 'balloon-town', 'forest', 'space', 'reef'] as const;
export type PictureName = typeof DRAWINGS[number] | 'photo';

export interface Picture {
  name: PictureName;
  address: string;
}

export interface Gallery {
  photo: Photo;
  all: ReadonlySignal<readonly Picture[]>;
  /** Undefined while the tiles are gems. */
  shown: ReadonlySignal<Picture | undefined>;
  show: (pictured: boolean, picture?: PictureName) => void;
}

const files = import.meta.glob<string>('../pictures/*.svg', { eager: true, query: '?no-inline', import: 'default' });
const drawings = DRAWINGS.map((name): Picture => ({ name, address: files[`../pictures/${name}.svg`] }));

export function createGallery(settings: Settings<SlidingSettings>, photo: Photo): Gallery {
  const asked = signal(choiceParameter('picture', DRAWINGS));
  const wanted = computed(() => (
    asked.value ?? (settings.value.pictured ? settings.value.picture : undefined)
  ));
  const all = computed((): Picture[] => {
    const address = photo.address.value;
    return address ? [...drawings, { name: 'photo', address }] : drawings;
  });
  effect(() => {
    if (wanted.value === 'photo') void photo.load();
  });
  return {
    photo,
    all,
    shown: computed(() => {
      const isLoading = wanted.value === 'photo' && photo.address.value === undefined;
      if (wanted.value === undefined || isLoading) return undefined;
      return all.value.find(({ name }) => name === wanted.value) ?? drawings[0];
    }),
    show: (pictured, picture) => batch(() => {
      settings.set({ pictured, picture: picture ?? asked.peek() ?? settings.value.picture });
      asked.value = undefined;
      forgetParameter('picture');
    }),
  };
}
