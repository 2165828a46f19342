// The game as the page sees it: the pet, joined to his senses, his saves and his album.
import type { Shelf } from '@igroteka/game-core/storage/shelf';
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { Life } from '../rules/life.ts';
import type { Pace } from '../rules/pet.ts';
import { watchCharger, type ChargerStatus } from '../senses/charger.ts';
import { watchInput } from '../senses/input.ts';
import { watchLight, type LightStatus } from '../senses/light.ts';
import { watchPageOpen } from '../senses/page-open.ts';
import type { SpeechFailure } from '../senses/speech.ts';
import type { Surroundings } from './keeper.ts';
import { openKeepsakes, type KeepsakeBox } from './keepsakes.ts';
import { keepBothPaces, type Pets } from './paces.ts';
import {
  choicesSchema, lifeSchema, saveFormat, type Choices,
} from './save.ts';

export interface PetGame extends Pets {
  album: Shelf<Life>;
  keepsakes: KeepsakeBox;
  choices: Settings<Choices>;
  charger: ReadonlySignal<ChargerStatus>;
  light: ReadonlySignal<LightStatus>;
  /** Why the latest talk went without the microphone. */
  speechFailure: Signal<SpeechFailure | undefined>;
}

interface Options extends Pick<Surroundings, 'present' | 'onCall' | 'onDeath'> {
  store: Store;
  pace: Pace;
  embedded: boolean;
}

const albumKey = ({ pace, bornAt }: Life): string => `${pace}-${bornAt}`;

export function createGame({
  store, pace, embedded, present, onCall, onDeath,
}: Options): PetGame {
  const album = store.shelf('album', { version: 1, schema: lifeSchema });
  const choices = store.settings('settings', { version: 1, schema: choicesSchema }, {
    tipsRead: 0, toldOfVendor: false, echo: true,
  });
  const room = { embedded, dark: false, charger: false };
  const slots = {
    normal: store.slot('pet', saveFormat('normal')),
    fast: store.slot('fast-pet', saveFormat('fast')),
  };
  const keeper = keepBothPaces(pace, slots, {
    lockName: store.prefix,
    room: () => room,
    present,
    pageOpen: watchPageOpen(),
    onCall,
    onDeath,
    onLifeOver: (life) => { void album.put(albumKey(life), life); },
    onLifeResumed: (life) => { void album.remove([albumKey(life)]); },
  });

  const charger = signal<ChargerStatus>('missing');
  const light = signal<LightStatus>('missing');
  watchInput(() => keeper.sense('input'));
  void watchCharger((event) => {
    room.charger = event !== 'unplug';
    keeper.sense(event);
  }, (status) => { charger.value = status; });
  watchLight((event) => {
    room.dark = event === 'dark';
    keeper.sense(event);
  }, (status) => { light.value = status; });

  return {
    ...keeper,
    album,
    choices,
    charger,
    light,
    speechFailure: signal(),
    keepsakes: openKeepsakes(store, keeper.pet),
  };
}
