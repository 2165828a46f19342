// The game as the page sees it: the pet, joined to his senses, his saves and his album.
import type { Slot } from '@igroteka/game-core/storage/slot';
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import { mergeMemories, type Memories } from '../rules/memories.ts';
import type { Pace } from '../rules/pet.ts';
import { union } from '../rules/waiting.ts';
import { watchCharger, type ChargerStatus } from '../senses/charger.ts';
import { watchLight, type LightStatus } from '../senses/light.ts';
import { watchInput, watchPageOpen } from '../senses/presence.ts';
import type { SpeechFailure } from '../senses/recognition.ts';
import { createAlbum, type Album } from './album.ts';
import type { KeeperOptions } from './keeper.ts';
import { openKeepsakes, type KeepsakeStore } from './keepsakes.ts';
import { openMicrophoneConsent, type MicrophoneConsent } from './microphone-consent.ts';
import { keepBothPaces, type Pets } from './paces.ts';
import {
  choicesSchema, memoriesFormat, mergeSaves, saveFormat, waitingFormat, type Choices, type Save,
} from './save.ts';
import { createSpeech, keepHelpThroughReload, type Speech } from './speech.ts';
import { openWaitingList, type WaitingList } from './waiting.ts';

export interface PetGame extends Pets {
  /** Call it once he is on screen, or a reaction to a sensor could replace his unseen greeting. */
  startSenses: () => void;
  album: Album;
  waiting: WaitingList;
  keepsakes: KeepsakeStore;
  memories: Slot<Memories>;
  choices: Settings<Choices>;
  charger: ReadonlySignal<ChargerStatus>;
  light: ReadonlySignal<LightStatus>;
  speech: Speech;
  microphoneConsent: MicrophoneConsent;
  /** Why the latest talk went without the microphone. */
  speechFailure: Signal<SpeechFailure | undefined>;
}

interface Options extends Pick<KeeperOptions, 'present' | 'onCall' | 'onDeath'> {
  store: Store;
  pace: Pace;
  embedded: boolean;
}

export function createGame({
  store, pace, embedded, present, onCall, onDeath,
}: Options): PetGame {
  const choices = store.settings('settings', { version: 2, schema: choicesSchema }, {
    tipsRead: 0, echo: true,
  });
  const room = { embedded, dark: false, charger: false };
  let keepsakes: KeepsakeStore;
  // A backup restores slots in this order, and the pig that it brings must find the list merged.
  const waitingSlot = store.slot('waiting', waitingFormat, union);
  const waiting = openWaitingList(waitingSlot, () => keepsakes);
  const merge = (ours: Save, theirs: Save): Save => (
    mergeSaves(ours, theirs, waiting.pigs.peek().map(({ pet }) => pet))
  );
  const slots = {
    normal: store.slot('pet', saveFormat('normal'), merge),
    fast: store.slot('fast-pet', saveFormat('fast'), merge),
  };
  const album = createAlbum(store, () => (
    [slots.normal.read() ?? [], slots.fast.read() ?? [], waitingSlot.read() ?? []]
      .flat().map(({ pet }) => pet)
  ));
  const keeper = keepBothPaces(pace, slots, {
    lockName: store.prefix,
    room: () => room,
    present,
    pageOpen: watchPageOpen(),
    onCall,
    onDeath,
    waiting,
    onLifeOver: album.add,
    onRestored: album.dropLiving,
  });

  keepsakes = openKeepsakes(store, keeper.pet);
  const speech = createSpeech(keeper);
  keepHelpThroughReload(speech, `${store.prefix}help`);

  const charger = signal<ChargerStatus>('missing');
  const light = signal<LightStatus>('missing');

  function startSenses(): void {
    watchInput(() => keeper.sense('input'));
    void watchCharger((event) => {
      room.charger = event !== 'unplug';
      keeper.sense(event);
    }, (status) => { charger.value = status; });
    watchLight((event) => {
      room.dark = event === 'dark';
      keeper.sense(event);
    }, (status) => { light.value = status; });
  }

  return {
    ...keeper,
    startSenses,
    album,
    choices,
    charger,
    light,
    speech,
    microphoneConsent: openMicrophoneConsent(store),
    speechFailure: signal(),
    keepsakes,
    memories: store.slot('memories', memoriesFormat, mergeMemories),
    waiting,
  };
}
