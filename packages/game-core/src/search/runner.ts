// The page's side of a worker: it starts jobs, cancels them, and replaces a worker that failed.
import type { Budget, Search } from './search.ts';
import type {
  Jobs, Port, WorkerReply, Request,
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
  /** Whether the last job came to nothing because the worker failed. */
  hasFailed: () => boolean;
}

export interface WorkerLike extends Port<WorkerReply, Request> {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

interface PendingJob {
  request: Request;
  settle: (result?: unknown) => void;
  onProgress?: (progress: number) => void;
}

// A working search reports many times a second, so a silent worker is slow to load, or stuck.
export type Delay = 'none' | 'slow' | 'stuck';

const SLOW_MS = 1000;
const STUCK_MS = 8000;

interface SilenceWatch {
  /** Starts counting, unless it already does: asking again must not put off the timeout. */
  start: () => void;
  stop: () => void;
  isStuck: () => boolean;
  onChange?: (delay: Delay) => void;
}

function watchSilence(): SilenceWatch {
  let timers: ReturnType<typeof setTimeout>[] = [];
  let delay: Delay = 'none';

  function become(watch: SilenceWatch, next: Delay): void {
    if (next === delay) return;
    delay = next;
    watch.onChange?.(next);
  }

  return {
    start() {
      if (timers.length > 0) return;
      timers = [setTimeout(become, SLOW_MS, this, 'slow'), setTimeout(become, STUCK_MS, this, 'stuck')];
    },
    stop() {
      timers.forEach((timer) => clearTimeout(timer));
      timers = [];
      become(this, 'none');
    },
    isStuck: () => delay === 'stuck',
  };
}

export function createRunner<Served extends Jobs>(
  spawn: () => WorkerLike,
  /** Called with true when a failure costs a job, and with false when a job succeeds. */
  reportFailure: (failed: boolean) => void,
  /**
   * Called when the delay changes. A stuck worker may only be on a slow network, so its jobs go
   * on waiting, and `retry` gives them to a new one. With nobody to offer that, they fail.
   */
  reportDelay?: (delay: Delay, retry: () => void) => void,
): Runner<Served> {
  const pending = new Map<number, PendingJob>();
  let worker: WorkerLike | undefined;
  let lastId = 0;
  let hasFailed = false;
  const silence = watchSilence();

  function setFailed(failed: boolean): void {
    hasFailed = failed;
    reportFailure(failed);
  }

  function dropWorker(): void {
    worker?.terminate();
    worker = undefined;
    silence.stop();
  }

  function fail(): void {
    dropWorker();
    if (pending.size > 0) setFailed(true);
    pending.forEach(({ settle }) => settle());
  }

  function onReply({ data: reply }: MessageEvent<WorkerReply>): void {
    silence.stop();
    if (pending.size > 0) silence.start();
    if ('error' in reply) fail();
    else if ('progress' in reply) pending.get(reply.id)?.onProgress?.(reply.progress);
    else {
      setFailed(false);
      pending.get(reply.id)?.settle(reply.result);
    }
  }

  function warmUp(): void {
    try {
      worker ??= spawn();
      worker.onmessage = onReply;
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
    } catch {
      fail();
    }
  }

  function post({ request }: PendingJob): void {
    silence.start();
    warmUp();
    worker?.postMessage(request);
  }

  function retry(): void {
    dropWorker();
    pending.forEach(post);
  }

  silence.onChange = (delay) => {
    if (reportDelay) reportDelay(delay, retry);
    else if (delay === 'stuck') fail();
  };

  return {
    warmUp,
    hasFailed: () => hasFailed,
    run: (job, input, options = {}) => new Promise((resolve) => {
      const {
        signal, budgetMs, budgetSteps, onProgress,
      } = options;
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
        if (pending.size === 0 && silence.isStuck()) dropWorker();
        else if (pending.size === 0) silence.stop();
        resolve(result as undefined);
      };
      signal?.addEventListener('abort', () => {
        worker?.postMessage({ id, cancel: true });
        settle();
      }, { signal: settled.signal });
      if (silence.isStuck()) retry();
      const request = {
        id, job, input, budgetMs, budgetSteps,
      };
      const asked = { request, settle, onProgress };
      pending.set(id, asked);
      post(asked);
    }),
  };
}
