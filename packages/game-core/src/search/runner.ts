// The page's side of a worker: it starts jobs, cancels them, and replaces a worker that failed.
import type { Budget, Search } from './search.ts';
import type {
  Jobs, Port, Reply, Request,
} from './worker.ts';

type ResultOf<Job extends Jobs[string]> = Awaited<ReturnType<Job>> extends Search<infer Result>
  ? Result : never;

export interface RunOptions extends Budget {
  signal?: AbortSignal;
  onProgress?: (progress: number) => void;
}

export interface Runner<Served extends Jobs> {
  /** Gives undefined if the job was cancelled or the worker failed; it never rejects. */
  run: <Name extends keyof Served & string>(
    job: Name,
    input: Parameters<Served[Name]>[0],
    options?: RunOptions,
  ) => Promise<ResultOf<Served[Name]> | undefined>;
  /** Loads the worker ahead of the first job. */
  warmUp: () => void;
}

export interface WorkerLike extends Port<Reply, Request> {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

/** A working search reports many times a second; this much silence means a dead worker. */
const SILENCE_MS = 20_000;

export function createRunner<Served extends Jobs>(
  spawn: () => WorkerLike,
  /** Hears true when a failure costs a job, and false when a job succeeds. */
  reportFailure: (failed: boolean) => void,
): Runner<Served> {
  const pending = new Map<number, { settle: (result?: unknown) => void } & RunOptions>();
  let worker: WorkerLike | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let lastId = 0;

  function fail(): void {
    worker?.terminate();
    worker = undefined;
    if (pending.size > 0) reportFailure(true);
    pending.forEach(({ settle }) => settle());
  }

  function watch(): void {
    clearTimeout(watchdog);
    if (pending.size > 0) watchdog = setTimeout(fail, SILENCE_MS);
  }

  function hear({ data: reply }: MessageEvent<Reply>): void {
    watch();
    if ('error' in reply) fail();
    else if ('progress' in reply) pending.get(reply.id)?.onProgress?.(reply.progress);
    else {
      reportFailure(false);
      pending.get(reply.id)?.settle(reply.result);
    }
  }

  function warmUp(): void {
    try {
      worker ??= spawn();
      worker.onmessage = hear;
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
    } catch {
      fail();
    }
  }

  return {
    warmUp,
    run: (job, input, options = {}) => new Promise((resolve) => {
      const { signal, budgetMs, budgetSteps } = options;
      if (signal?.aborted) {
        resolve(undefined);
        return;
      }
      lastId += 1;
      const id = lastId;
      const settled = new AbortController();
      const settle = (result?: unknown): void => {
        pending.delete(id);
        settled.abort();
        watch();
        resolve(result as undefined);
      };
      pending.set(id, { ...options, settle });
      signal?.addEventListener('abort', () => {
        worker?.postMessage({ id, cancel: true });
        settle();
      }, { signal: settled.signal });
      watch();
      warmUp();
      worker?.postMessage({
        id, job, input, budgetMs, budgetSteps,
      });
    }),
  };
}
