// Which picture the tiles show: the embedding page's or the address's, else that of
// Sunday's daily board, else the player's choice.
import { daysBetween } from '@igroteka/game-core/calendar';
import type { Settings } from '@igroteka/game-core/storage/store';
import { awaitHostPicture } from '@igroteka/ui-kit/embed/host';
import { waitFor, type Feature } from '@igroteka/ui-kit/page/lazy';
import { choiceParameter, forgetParameter } from '@igroteka/ui-kit/page/parameters';
import {
  batch, computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { Deal } from '../../rules/game.ts';
import type { Photo } from '../../state/photo.ts';
import type { SlidingSettings } from '../../state/settings.ts';

/** A cached picture comes sooner, and so never flashes numbers. */
const LATE_MS = 300;

const loadImage = (src: string): Promise<unknown> => new Promise((resolve, reject) => {
  Object.assign(new Image(), { onload: resolve, onerror: reject, src });
});

/** A tile cut from a missing picture is invisible, so the gallery must know which have loaded. */
function createPictureLoader() {
  const states = signal<Partial<Record<string, 'loaded' | 'missing'>>>({});

  function mark(address: string, state: 'loaded' | 'missing'): void {
    if (states.peek()[address] !== 'loaded') states.value = { ...states.peek(), [address]: state };
  }

  return {
    /** With a sign of waiting, and then a notice with a retry. */
    load(address: string): void {
      if (states.peek()[address] === 'loaded') return;
      setTimeout(mark, LATE_MS, address, 'missing');
      void waitFor(() => loadImage(address), () => mark(address, 'loaded'));
    },
    isMissing: (address: string) => states.value[address] === 'missing',
  };
}

const DRAWINGS = ['lighthouse', 'balloon-town', 'forest', 'space', 'reef'] as const;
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
  /** The built-in picture that is asked for, if one is. */
  drawing: ReadonlySignal<string | undefined>;
  /** While the embedding page's picture is on its way, the board is not shown or played. */
  isAwaited: ReadonlySignal<boolean>;
  show: (pictured: boolean, picture?: PictureName) => void;
}

export interface SitePictureOpener {
  /** Turns the embedding page's file into the address of a square picture, if it can. */
  openSitePicture: (file: Promise<Blob | null>) => Promise<string | undefined>;
}

const A_SUNDAY = '1970-01-04';

const files = import.meta.glob<string>('../pictures/*.svg', { eager: true, query: '?no-inline', import: 'default' });
const drawings = DRAWINGS.map((name): Picture => ({ name, address: files[`../pictures/${name}.svg`] }));

/** Sunday's daily board is a picture, a different one each week. */
export function pictureOfDay({ daily = '', tiles }: Deal): PictureName | undefined {
  const weeks = daysBetween(A_SUNDAY, daily) / 7;
  // A 4x4 board on a Sunday was dealt by an older release, and has no picture.
  const isPicture = Number.isInteger(weeks) && tiles.length > 16;
  return isPicture ? DRAWINGS[weeks % DRAWINGS.length] : undefined;
}

export function createGallery(
  settings: Settings<SlidingSettings>,
  photo: Photo,
  opener: Feature<SitePictureOpener>,
  dailyPicture: ReadonlySignal<PictureName | undefined>,
): Gallery {
  const fromAddress = signal(choiceParameter('picture', DRAWINGS));
  /** It is on show until the player chooses otherwise, and is never stored. */
  const ofDay = signal<PictureName | undefined>(undefined);
  dailyPicture.subscribe((name) => { ofDay.value = name; });
  const siteFile = awaitHostPicture();
  const siteAddress = signal<string | undefined>(undefined);
  /** The player did not choose the page's picture, so whether it is on show is not stored. */
  const site = signal<'shown' | 'hidden' | undefined>(siteFile && 'shown');
  const wanted = computed(() => {
    if (site.value) return site.value === 'shown' ? 'site' : undefined;
    return fromAddress.value ?? ofDay.value
      ?? (settings.value.pictured ? settings.value.picture : undefined);
  });
  const all = computed(() => [
    { name: 'site', address: siteAddress.value }, ...drawings, { name: 'photo', address: photo.address.value },
  ].filter((picture): picture is Picture => Boolean(picture.address)));
  const isAwaited = signal(siteFile !== undefined);
  if (siteFile) {
    void opener.use(async ({ openSitePicture }) => {
      siteAddress.value = await openSitePicture(siteFile);
    }).finally(() => { isAwaited.value = false; });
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
  const loader = createPictureLoader();
  /** Choosing a picture again is another try at loading it. */
  const choices = signal(0);
  computed(() => ({ picture: chosen.value, choice: choices.value })).subscribe(({ picture }) => {
    if (picture && drawings.includes(picture)) loader.load(picture.address);
  });
  return {
    photo,
    all,
    isAwaited,
    drawing: computed(() => DRAWINGS.find((name) => name === wanted.value)),
    shown: computed(() => {
      const picture = chosen.value;
      return picture && !loader.isMissing(picture.address) ? picture : undefined;
    }),
    show: (pictured, picture) => batch(() => {
      choices.value += 1;
      if (picture === 'site' || (!picture && site.peek() && siteAddress.peek())) {
        site.value = pictured ? 'shown' : 'hidden';
        return;
      }
      site.value = undefined;
      settings.set({ pictured, picture: picture ?? fromAddress.peek() ?? settings.value.picture });
      fromAddress.value = undefined;
      ofDay.value = undefined;
      forgetParameter('picture');
    }),
  };
}
