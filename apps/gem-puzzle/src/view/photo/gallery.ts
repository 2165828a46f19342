// Which picture the tiles show: the embedding page's or the address's, else the player's choice.
import type { Settings } from '@igroteka/game-core/storage/store';
import { awaitHostPicture } from '@igroteka/ui-kit/embed/host';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { choiceParameter, forgetParameter } from '@igroteka/ui-kit/page/parameters';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Photo } from '../../state/photo.ts';
import type { SlidingSettings } from '../../state/settings.ts';
import { watchArrivals } from './arrival.ts';

export const DRAWINGS = ['lighthouse', 'balloon-town', 'forest', 'space', 'reef'] as const;
export type PictureName = typeof DRAWINGS[number] | 'photo' | 'site';

export interface Picture {
  name: PictureName;
  address: string;
}

export interface Gallery {
  photo: Photo;
  all: ReadonlySignal<readonly Picture[]>;
  /** Undefined while the tiles are gems, as they are until a late picture comes. */
  shown: ReadonlySignal<Picture | undefined>;
  show: (pictured: boolean, picture?: PictureName) => void;
}

const files = import.meta.glob<string>('../pictures/*.svg', { eager: true, query: '?no-inline', import: 'default' });
const drawings = DRAWINGS.map((name): Picture => ({ name, address: files[`../pictures/${name}.svg`] }));

export function createGallery(settings: Settings<SlidingSettings>, photo: Photo): Gallery {
  const asked = signal(choiceParameter('picture', DRAWINGS));
  const coming = awaitHostPicture();
  const siteAddress = signal<string | undefined>(undefined);
  /** The page's picture is no choice of the player's, so whether it is on show is not stored. */
  const site = signal<'shown' | 'hidden' | undefined>(coming && 'shown');
  const wanted = computed(() => {
    if (site.value) return site.value === 'shown' ? 'site' : undefined;
    return asked.value ?? (settings.value.pictured ? settings.value.picture : undefined);
  });
  const all = computed(() => [
    { name: 'site', address: siteAddress.value }, ...drawings, { name: 'photo', address: photo.address.value },
  ].filter((picture): picture is Picture => Boolean(picture.address)));
  if (coming) {
    lazily(() => import('./site-picture.ts'), async ({ openSitePicture }) => {
      siteAddress.value = await openSitePicture(coming);
    });
  }
  effect(() => {
    if (wanted.value === 'photo') void photo.load();
  });
  const chosen = computed(() => {
    const isLoading = (wanted.value === 'photo' && photo.address.value === undefined)
      || (wanted.value === 'site' && !siteAddress.value);
    if (wanted.value === undefined || isLoading) return undefined;
    return all.value.find(({ name }) => name === wanted.value) ?? drawings[0];
  });
  const arrivals = watchArrivals();
  /** Choosing a picture again is another try at loading it. */
  const choices = signal(0);
  computed(() => ({ picture: chosen.value, choice: choices.value })).subscribe(({ picture }) => {
    if (picture && drawings.includes(picture)) arrivals.expect(picture.address);
  });
  return {
    photo,
    all,
    shown: computed(() => {
      const picture = chosen.value;
      return picture && !arrivals.isMissing(picture.address) ? picture : undefined;
    }),
    show: (pictured, picture) => batch(() => {
      choices.value += 1;
      if (picture === 'site' || (!picture && site.peek() && siteAddress.peek())) {
        site.value = pictured ? 'shown' : 'hidden';
        return;
      }
      site.value = undefined;
      settings.set({ pictured, picture: picture ?? asked.peek() ?? settings.value.picture });
      asked.value = undefined;
      forgetParameter('picture');
    }),
  };
}
