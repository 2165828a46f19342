// The worker's side of the runner. Searches run in slices, so that a cancel gets through
// without terminating the worker, which would throw its tables away.
import { nextTask } from '../scheduling.ts';
import { startBudget, type Budget, type Search } from './search.ts';

export type Jobs = Record<string, (input: never) => Search<unknown> | Promise<Search<unknown>>>;

export type Request =
  | { id: number; cancel: true }
  | { id: number; job: string; input: unknown } & Budget;

export type WorkerReply =
  | { id: number; progress: number }
  | { id: number; result: unknown }
  | { id: number; error: string };

/** The ends of a worker's channel, as either side sees them. */
export interface Port<In, Out> {
  onmessage: ((event: MessageEvent<In>) => void) | null;
  postMessage(message: Out): void;
}

const SLICE_MS = 25;

export function serve(
  jobs: Jobs,
  port = globalThis as unknown as Port<Request, WorkerReply>,
): void {
  const wanted = new Set<number>();

  function runSlices(id: number, search: Search<unknown>, spent: () => number, first = false) {
    if (!wanted.has(id)) return;
    try {
      const sliceEnd = performance.now() + SLICE_MS;
      let step = search.next(first ? 0 : spent());
      while (!step.done && performance.now() < sliceEnd) step = search.next(spent());
      if (step.done) {
        wanted.delete(id);
        port.postMessage({ id, result: step.value });
      } else {
        port.postMessage({ id, progress: step.value });
        void nextTask().then(() => runSlices(id, search, spent));
      }
    } catch (error) {
      port.postMessage({ id, error: String(error) });
    }
  }

  port.onmessage = ({ data: request }) => {
    const { id } = request;
    if ('cancel' in request) {
      wanted.delete(id);
      return;
    }
    wanted.add(id);
    Promise.resolve()
      .then(() => jobs[request.job](request.input as never))
      .then((search) => runSlices(id, search, startBudget(request), true))
      .catch((error: unknown) => port.postMessage({ id, error: String(error) }));
  };
}
