/** The holder of a lock may be frozen, so nobody waits longer than this. */
const PATIENCE_MS = 300;

/**
 * Runs `work` once, soon, under a Web Lock where there is one. It runs in a task that is no
 * timer's, because a hidden tab delays chained timers by up to a minute.
 */
export function exclusively(name: string, work: () => Promise<unknown>): void {
  const waiting = new AbortController();
  const run = async (): Promise<void> => {
    if (waiting.signal.aborted) return;
    waiting.abort();
    await work().catch(reportError);
  };
  const runUnlocked = (): void => {
    if (waiting.signal.aborted) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      void run();
    };
    port2.postMessage(0);
  };
  const timer = setTimeout(() => { void run(); }, PATIENCE_MS);
  waiting.signal.addEventListener('abort', () => clearTimeout(timer));
  try {
    navigator.locks.request(name, { signal: waiting.signal }, run).catch(runUnlocked);
  } catch {
    runUnlocked();
  }
}
