// What a speed player watches: the exact time, the 3BV done so far, and the games of this sitting.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { followClock, followResults, sittingOf } from '@igroteka/puzzle-kit/model/speed';
import { type Statistics, summarise } from '@igroteka/puzzle-kit/model/statistics';
import {
  computed, effect, type ReadonlySignal, signal,
} from '@preact/signals-core';
import { visibleBbbv } from '../analysis/bbbv.ts';
import type { MinePuzzle } from './puzzle.ts';

export interface Speed {
  isOn: ReadonlySignal<boolean>;
  ms: ReadonlySignal<number>;
  bbbv: ReadonlySignal<number>;
  /** Of the games in the current game's category. */
  sitting: ReadonlySignal<Statistics>;
}

export function createSpeed({ currentGame, stage, settings }: MinePuzzle): Speed {
  const isOn = computed(() => settings.value.speed === true && stage.mode.value.name === 'play');
  const ms = signal(0);
  const results = signal<readonly Result[]>([]);
  const category = computed(() => currentGame.score.value.category);

  effect(() => (isOn.value ? followClock(currentGame, (now) => { ms.value = now; }) : undefined));
  effect(() => (
    isOn.value ? followResults(currentGame, (all) => { results.value = all; }) : undefined
  ));

  return {
    isOn,
    ms,
    bbbv: computed(() => visibleBbbv(currentGame.state.value)),
    sitting: computed(() => summarise(
      sittingOf(results.value, Date.now()).filter((result) => result.category === category.value),
    )),
  };
}
