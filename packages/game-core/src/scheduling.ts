// Ways to put work off, so that it does not hold up a paint.

/** Runs work that the player does not wait for once the next frame is drawn. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Ends the current task and lets waiting events in. Browsers would stretch a timeout. */
export const nextTask = (): Promise<void> => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    resolve();
  };
  port2.postMessage(0);
});

/** A page that is never idle still gets its turn after this long. */
const IDLE_TIMEOUT_MS = 1000;

/** Settles when the browser has nothing else to do. Safari cannot tell, and does not wait. */
export const whenIdle = (): Promise<unknown> => new Promise((resolve) => {
  if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS });
  else setTimeout(resolve);
});

/**
 * Settles once the whole page has arrived. A game's first script starts before that, while its
 * styles are on their way and there is no body yet.
 */
export const whenParsed = (): Promise<unknown> => new Promise((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', resolve);
  else resolve(undefined);
});
