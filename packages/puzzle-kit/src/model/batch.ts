// Several files, measured in their order for a table. A row keeps figures and not the game,
// so thousands of recordings take little memory.
import type { Parsed } from '@igroteka/game-core/parsed';
import {
  batch, computed, signal, type ReadonlySignal,
} from '@preact/signals-core';

export const MAX_FILES = 2000;
/** New rows are shown in this many steps, however many files there are. */
const REDRAWS = 40;
/** Most of a file's time goes in waiting for the disk and the solver, so a few overlap. */
const AT_ONCE = 4;

export interface Measured {
  caption: () => string;
  figures: readonly (number | undefined)[];
}

type RowResult = Parsed<Measured, () => string>;

export interface FileRow<Source> {
  source: Source;
  result: RowResult;
}

export interface SortOrder {
  column: number;
  descending: boolean;
}

export interface Batch<Source> {
  total: number;
  done: ReadonlySignal<number>;
  rows: ReadonlySignal<readonly FileRow<Source>[]>;
  /** Without one, rows stand in the order of their files. */
  order: ReadonlySignal<SortOrder | undefined>;
  /** Ascending, then descending, then as at first. */
  sortBy: (column: number) => void;
  /** Goes on from where it was stopped. */
  run: (stopped: AbortSignal) => Promise<void>;
}

/** Rows that lack the figure come last, whichever way the rest go. */
function sorted<Source>(rows: readonly FileRow<Source>[], { column, descending }: SortOrder) {
  const keyOf = ({ result }: FileRow<Source>): number => {
    const figure = result.ok ? result.value.figures[column] : undefined;
    return figure === undefined ? Number.MAX_VALUE : figure * (descending ? -1 : 1);
  };
  return [...rows].sort((one, other) => keyOf(one) - keyOf(other));
}

export function createBatch<Source>(
  sources: readonly Source[],
  measure: (source: Source, stopped: AbortSignal) => Promise<RowResult>,
): Batch<Source> {
  const measured: FileRow<Source>[] = [];
  const shown = signal<readonly FileRow<Source>[]>([]);
  const done = signal(0);
  const order = signal<SortOrder | undefined>(undefined);
  const step = Math.ceil(sources.length / REDRAWS);

  function add(row: FileRow<Source>): void {
    const count = measured.push(row);
    done.value = count;
    if (count % step === 0 || count === sources.length) shown.value = [...measured];
  }

  /** `begun` holds the work on the next few sources, in their order. */
  async function run(stopped: AbortSignal, begun: Promise<RowResult>[] = []): Promise<void> {
    const upcoming = sources.slice(measured.length, measured.length + AT_ONCE);
    if (upcoming.length === 0) return;
    const more = upcoming.slice(begun.length).map((source) => measure(source, stopped));
    const [first, ...rest] = [...begun, ...more];
    const result = await first;
    if (stopped.aborted) return;
    batch(() => add({ source: upcoming[0], result }));
    await run(stopped, rest);
  }

  return {
    total: sources.length,
    done,
    order,
    run,
    rows: computed(() => (order.value ? sorted(shown.value, order.value) : shown.value)),
    sortBy(column) {
      const now = order.peek();
      if (now?.column !== column) order.value = { column, descending: false };
      else order.value = now.descending ? undefined : { column, descending: true };
    },
  };
}
