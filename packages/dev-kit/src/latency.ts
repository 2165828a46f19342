// Timing for the browser benchmarks.
import type { CDPSession, Page } from '@playwright/test';

export interface Spread {
  median: number;
  p95: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1];
  return { median: at(0.5), p95: at(0.95) };
}

const throttles = new WeakMap<Page, CDPSession>();

export async function slowCpu(page: Page, rate: number): Promise<void> {
  const client = throttles.get(page) ?? await page.context().newCDPSession(page);
  throttles.set(page, client);
  await client.send('Emulation.setCPUThrottlingRate', { rate });
}

/**
 * Milliseconds from the time stamp of the next `event` to the first task after the frame that
 * follows it, which is when that frame's style, layout and paint are done.
 */
export async function timeToPaint(
  page: Page,
  event: string,
  act: () => Promise<unknown>,
): Promise<number> {
  const probe = await page.evaluateHandle((type) => ({
    painted: new Promise<number>((resolve) => {
      window.addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      }), { capture: true, once: true });
    }),
  }), event);
  await act();
  return probe.evaluate(({ painted }) => painted);
}

/** The least that any page takes: clicks on a button that changes its own text. */
export async function bareButton(page: Page, clicks: number): Promise<Spread> {
  await page.goto('data:text/html,<button onpointerup="this.textContent=Date.now()">0</button>');
  const times = [];
  for (let click = 0; click < clicks; click += 1) {
    times.push(await timeToPaint(page, 'pointerup', () => page.mouse.click(15, 15)));
  }
  return spreadOf(times);
}

/** Animation frames asked for during `ms`, plus the animations still running after it. */
export const countFrames = (page: Page, ms: number): Promise<number> => page
  .evaluate(async (wait) => {
    const request = window.requestAnimationFrame.bind(window);
    let frames = 0;
    window.requestAnimationFrame = (callback) => {
      frames += 1;
      return request(callback);
    };
    await new Promise((resolve) => { setTimeout(resolve, wait); });
    window.requestAnimationFrame = request;
    return frames + document.getAnimations().filter(({ playState }) => playState === 'running').length;
  }, ms);

/** One line of a benchmark's report. */
export function reportSpread(name: string, { median, p95 }: Spread, baseline: Spread, against = 'a bare button'): void {
  console.log(`${name}: median ${median.toFixed(1)} ms, 95th percentile ${p95.toFixed(1)} ms (${(p95 / baseline.p95).toFixed(1)}x ${against}'s ${baseline.p95.toFixed(1)})`);
}

/** How much slower a move is late in a long game than at its start. */
export function reportGrowth(name: string, first: Spread, late: Spread): void {
  console.log(`${name}, 10,000 moves in: median ${late.median.toFixed(1)} ms (${(late.median / first.median).toFixed(2)}x the first moves' ${first.median.toFixed(1)})`);
}
