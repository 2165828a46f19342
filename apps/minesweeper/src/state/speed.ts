// What a speed player watches: the exact time, the 3BV done so far, and the games of this sitting.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { sittingOf } from '@igroteka/puzzle-kit/model/sitting';
import { type Statistics, summarise } from '@igroteka/puzzle-kit/model/statistics';
import {
  computed, effect, type ReadonlySignal, signal,
} from '@preact/signals-core';
import { visibleBbbv } from '../analysis/visible-bbbv.ts';
import type { MinePuzzle } from './puzzle.ts';

/** Often enough to look continuous, and not a round number, so that every digit moves. */
const TICK_MS = 47;

export interface Speed {
  isOn: ReadonlySignal<boolean>;
  ms: ReadonlySignal<number>;
  bbbv: ReadonlySignal<number>;
  /** Of the games in the category in hand. */
  sitting: ReadonlySignal<Statistics>;
}

export function createSpeed({ session, stage, settings }: MinePuzzle): Speed {
  const isOn = computed(() => settings.value.speed === true && stage.mode.value.name === 'play');
  const ms = signal(0);
  const results = signal<readonly Result[]>([]);
  const category = computed(() => session.score.value.category);

  effect(() => {
    if (!isOn.value || !session.id.value) return undefined;
    const read = (): void => { ms.value = session.result.peek()?.ms ?? session.elapsed(); };
    const isRunning = session.phase.value === 'playing' && !session.paused.value;
    const ticking = isRunning ? setInterval(read, TICK_MS) : undefined;
    read();
    return () => clearInterval(ticking);
  });
  // The next game may begin before the last one is filed, so each new game reads the archive too.
  effect(() => {
    if (!isOn.value || !session.id.value) return;
    if (session.results.value) results.value = session.results.value;
    else void session.archive.results().then((all) => { results.value = all; });
  });

  return {
    isOn,
    ms,
    bbbv: computed(() => visibleBbbv(session.state.value)),
    sitting: computed(() => summarise(
      sittingOf(results.value, Date.now()).filter((result) => result.category === category.value),
    )),
  };
}
