// A speed solver's sitting: the solves of the category in hand, their averages, the splits of the
// game against the best one, and the moves that each solve needed.
import { isRankedWin, records, type Result } from '@igroteka/puzzle-kit/model/records';
import { sittingOf } from '@igroteka/puzzle-kit/model/sitting';
import { followResults } from '@igroteka/puzzle-kit/model/speed';
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import {
  AVERAGE_COUNTS, averageOf, mean, type Average,
} from '../analysis/averages.ts';
import { createSplitter, splitsOf, type Split } from '../analysis/splits.ts';
import type { Log } from '../rules/game.ts';
import { createOptimumFinder, type Optimum } from './optimum.ts';
import type { SlidingPuzzle } from './puzzle.ts';

export interface Figures {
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
  figures: ReadonlySignal<Figures>;
  splits: ReadonlySignal<SplitRow[]>;
  /** By the id of a result. Null where none could be found. */
  optima: ReadonlySignal<ReadonlyMap<string, Optimum | null>>;
  beginAfresh: () => void;
  close: () => void;
}

/** After a reload, the optimum is sought again for this many of the latest solves. */
const SEARCHED_SOLVES = 12;

const timesOf = (results: readonly Result[]): number[] => (
  results.filter(isRankedWin).map(({ ms }) => ms)
);

/** Moves a second. */
export const tpsOf = ({ moves, ms }: Split): number | undefined => (
  ms > 0 ? (1000 * moves) / ms : undefined
);

function figuresOf(solves: readonly Result[], allTime: readonly Result[]): Figures {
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
  const { session, stage, settings } = puzzle;
  const findOptimum = createOptimumFinder(puzzle);
  const filed = signal<readonly Result[]>([]);
  const bestLog = signal<Log | undefined>(undefined);
  const optima = signal<ReadonlyMap<string, Optimum | null>>(new Map());
  /** A quick hand starts the next game before the archive has taken the last. */
  let latest: { result: Result; log: Log } | undefined;

  const category = computed(() => session.score.value.category);
  const since = computed(() => settings.value.sittingSince);
  const scheme = computed(() => settings.value.scheme);
  const deal = computed(() => session.log.value.deal);
  const inCategory = (results: readonly Result[]): Result[] => (
    results.filter((result) => result.category === category.value)
  );
  const solves = computed(() => inCategory(sittingOf(filed.value, Date.now(), since.value)));
  const bestId = computed(() => records(filed.value, category.value, 'ms')
    .find(({ id }) => id !== session.result.value?.id)?.id);
  // One deal may be played twice, so a new game gets a new splitter too.
  const game = computed(() => ({ id: session.id.value, deal: deal.value }));
  const splitter = computed(() => createSplitter(game.value.deal, scheme.value));
  const ownSplits = computed(() => splitter.value.follow(session.log.value.events));
  const bestSplits = computed(() => (bestLog.value ? splitsOf(bestLog.value, scheme.value) : []));
  // The solver rests while the clock runs, and leaves a review its whole time.
  const soughtId = computed(() => (
    session.phase.value === 'playing' || stage.mode.value.name !== 'play' ? undefined
      : [...solves.value.slice(-SEARCHED_SOLVES), session.result.value]
        .findLast((result) => result && !optima.value.has(result.id))?.id
  ));

  const logOf = async (id: string | undefined): Promise<Log | undefined> => {
    if (id === undefined) return undefined;
    return id === latest?.result.id ? latest.log : session.archive.replay(id);
  };

  /** Does a task for each value of a signal, and stops it when the value changes. */
  const forEachValue = <Value>(
    source: ReadonlySignal<Value>,
    task: (value: Value, stop: AbortSignal) => Promise<void>,
  ): (() => void) => effect(() => {
      const stopping = new AbortController();
      void task(source.value, stopping.signal);
      return () => stopping.abort();
    });

  const stops = [
    session.result.subscribe((result) => {
      if (result) latest = { result, log: session.log.peek() };
    }),
    followResults(session, (results) => { filed.value = results; }),
    forEachValue(bestId, async (id, stop) => {
      bestLog.value = undefined;
      const log = await logOf(id);
      if (!stop.aborted) bestLog.value = log;
    }),
    forEachValue(soughtId, async (id, stop) => {
      const log = await logOf(id);
      const optimum = log && await findOptimum(log.deal, stop);
      if (id === undefined || stop.aborted) return;
      optima.value = new Map(optima.peek()).set(id, optimum ?? null);
    }),
  ];

  return {
    solves,
    optima,
    figures: computed(() => figuresOf(solves.value, inCategory(filed.value))),
    splits: computed(() => Array.from({ length: splitter.value.count }, (_, place) => (
      { own: ownSplits.value.at(place), best: bestSplits.value.at(place) }
    ))),
    beginAfresh: () => settings.set({ sittingSince: Date.now() }),
    close: () => stops.forEach((stop) => stop()),
  };
}
