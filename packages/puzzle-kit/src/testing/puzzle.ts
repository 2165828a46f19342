// The headless middle layer, as a puzzle's controllers get it, over fake storage.
import { finish } from '@igroteka/game-core/search';
import { createStore } from '@igroteka/game-core/storage/store';
import { signal, computed } from '@preact/signals-core';
import { createCurrentGame } from '../model/current-game.ts';
import { createStage } from '../model/stage.ts';

/** It runs the real jobs, but only when `answer` is called, so a test decides what comes first. */
function manualSolver(jobs) {
  const waiting = [];
  return {
    warmUp: () => undefined,
    hasFailed: () => false,
    run: (job, input, { signal: cancelled } = {}) => new Promise((resolve) => {
      cancelled?.addEventListener('abort', () => resolve(undefined));
      waiting.push(async () => resolve(finish(await jobs[job](input), { budgetSteps: 2000 })));
    }),
    /** Answers every question, and those that the answers lead to. */
    async answer() {
      while (waiting.length > 0) {
        await waiting.shift()();
        await new Promise((resolve) => { setImmediate(resolve); });
      }
    },
  };
}

export function headlessPuzzle({
  rules, deal, jobs, settings = { format: {}, defaults: {} },
}) {
  const store = createStore('test');
  const present = signal(true);
  const { stage, currentGame } = createStage((isShown) => createCurrentGame({
    store, rules, watched: computed(() => isShown.value && present.value), firstDeal: () => deal,
  }));
  return {
    store,
    present,
    stage,
    currentGame,
    settings: store.settings('settings', settings.format, settings.defaults),
    solver: manualSolver(jobs),
  };
}
