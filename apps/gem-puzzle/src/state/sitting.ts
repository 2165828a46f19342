// A sitting is a run of games with no long break. This gives a speed solver its solves in the
// current category, their averages, the splits against the best game, and each solve's optimum.
import { abortableEffect } from '@igroteka/game-core/latest-task';
import { isRankedWin, records, type Result } from '@igroteka/puzzle-kit/model/records';
import { followResults, sittingOf } from '@igroteka/puzzle-kit/model/speed';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import {
  AVERAGE_COUNTS, averageOf, mean, type Average,
} from '../analysis/averages.ts';
import { createSplitter, splitsOf, type Split } from '../analysis/splits.ts';
import type { Log } from '../rules/game.ts';
import { createOptimumFinder, type Optimum } from './optimum.ts';
import type { SlidingPuzzle } from './puzzle.ts';

export interface SittingFigures {
  /** A single solve, and then each average. `record` is the best of all time. */
  averages: (Average & { record: number | undefined })[];
  meanMs: number | undefined;
  tps: number | undefined;
}

export interface SplitRow {
  /** Undefined until the game gets there. */
  own: Split | undefined;
  /** The same split in the player's fastest other game. */
  best: Split | undefined;
}

export interface Sitting {
  /** Oldest first. Those that set no record are listed, but count in no figure. */
  solves: ReadonlySignal<readonly Result[]>;
  figures: ReadonlySignal<SittingFigures>;
  splits: ReadonlySignal<SplitRow[]>;
  /** By the id of a result. Null where none could be found. */
  optima: ReadonlySignal<ReadonlyMap<string, Optimum | null>>;
  reset: () => void;
  close: () => void;
}

/** After a reload, the optimum is sought again for this many of the latest solves. */
const SEARCHED_SOLVES = 12;

const timesOf = (results: readonly Result[]): number[] => (
  results.filter(isRankedWin).map(({ ms }) => ms)
);

/** TPS: moves a second. */
export const tpsOf = ({ moves, ms }: Split): number | undefined => (
  ms > 0 ? (1000 * moves) / ms : undefined
);

function figuresOf(solves: readonly Result[], allTime: readonly Result[]): SittingFigures {
  const wins = solves.filter(isRankedWin);
  const meanMs = wins.length > 0 ? mean(timesOf(wins)) : undefined;
  return {
    averages: [1, ...AVERAGE_COUNTS].map((count) => (
      { ...averageOf(count, timesOf(wins)), record: averageOf(count, timesOf(allTime)).best }
    )),
    meanMs,
    tps: tpsOf({ ms: meanMs ?? 0, moves: mean(wins.map(({ moves }) => moves)) }),
  };
}

export function createSitting(puzzle: SlidingPuzzle): Sitting {
  const { currentGame, stage, settings } = puzzle;
  const findOptimum = createOptimumFinder(puzzle);
  const archived = signal<readonly Result[]>([]);
  const bestLog = signal<Log | undefined>(undefined);
  const optima = signal<ReadonlyMap<string, Optimum | null>>(new Map());

  const category = computed(() => currentGame.score.value.category);
  const since = computed(() => settings.value.sittingSince);
  const scheme = computed(() => settings.value.scheme);
  const { deal } = currentGame;
  const inCategory = (results: readonly Result[]): Result[] => (
    results.filter((result) => result.category === category.value)
  );
  const solves = computed(() => inCategory(sittingOf(archived.value, Date.now(), since.value)));
  const bestId = computed(() => records(archived.value, category.value, 'ms')
    .find(({ id }) => id !== currentGame.result.value?.id)?.id);
  // One deal may be played twice, so a new game gets a new splitter too.
  const game = computed(() => ({ id: currentGame.id.value, deal: deal.value }));
  const splitter = computed(() => createSplitter(game.value.deal, scheme.value));
  const ownSplits = computed(() => splitter.value.follow(currentGame.log.value.events));
  const bestSplits = computed(() => (bestLog.value ? splitsOf(bestLog.value, scheme.value) : []));
  // The solver is left alone while the clock runs, and in a review, which needs all of its time.
  const soughtId = computed(() => {
    if (currentGame.phase.value === 'playing' || stage.mode.value.name !== 'play') return undefined;
    // The game on the screen may be older than the sitting.
    const shown = archived.value.filter(({ id }) => id === currentGame.result.value?.id);
    return [...solves.value.slice(-SEARCHED_SOLVES), ...shown]
      .findLast(({ id }) => !optima.value.has(id))?.id;
  });

  async function loadBestLog(id: string, cancelled: AbortSignal): Promise<void> {
    const log = await currentGame.archive.replay(id);
    if (!cancelled.aborted) bestLog.value = log;
  }

  async function addOptimum(id: string, cancelled: AbortSignal): Promise<void> {
    const log = await currentGame.archive.replay(id);
    const optimum = log && await findOptimum(log.deal, cancelled);
    if (!cancelled.aborted) optima.value = new Map(optima.peek()).set(id, optimum ?? null);
  }

  const stops = [
    followResults(currentGame, (results) => { archived.value = results; }),
    abortableEffect((cancelled) => {
      bestLog.value = undefined;
      if (bestId.value !== undefined) void loadBestLog(bestId.value, cancelled);
    }),
    abortableEffect((cancelled) => {
      if (soughtId.value !== undefined) void addOptimum(soughtId.value, cancelled);
    }),
  ];

  return {
    solves,
    optima,
    figures: computed(() => figuresOf(solves.value, inCategory(archived.value))),
    splits: computed(() => Array.from({ length: splitter.value.count }, (_, place) => (
      { own: ownSplits.value.at(place), best: bestSplits.value.at(place) }
    ))),
    reset: () => settings.set({ sittingSince: Date.now() }),
    close: () => stops.forEach((stop) => stop()),
  };
}
