import { POINT } from '../../src/rules/pet.ts';
import { expect } from './real.ts';

export const HUNGRY = 'Я проголодался! Покорми меня.';
/** At fast pace, asleep or awake. */
const SATIETY_PER_MS = (50 * POINT) / 60_000;

/**
 * Hides a pig for long enough that Chromium wakes chained timers only once a minute, and waits for
 * his call. Gives how late it was, and how late a plain one-second interval would have noticed.
 */
export async function callFromThrottledTab(launch) {
  const browser = await launch({
    // A page that has been painted is left alone for its first minute, whatever the flag says.
    given: { pace: 'fast', satiety: 72 },
    features: 'IntensiveWakeUpThrottling:grace_period_seconds/10',
    permissions: ['notifications'],
  });
  const { page, pig, hide } = await browser.openTab();
  await hide();
  await pig.is('sleeping');
  const { at, stats } = await page.evaluate(() => JSON.parse(localStorage['igroteka:khryundel:fast-pet']).data.pet);
  const crossing = at + (stats.satiety - 10 * POINT) / SATIETY_PER_MS;
  await page.evaluate('window.ticks = []; setInterval(() => ticks.push(Date.now()), 1000)');
  await browser.hasCalled(HUNGRY);
  const [{ at: timestamp }] = browser.calls;
  const ticks = () => page.evaluate('ticks');
  return {
    lateMs: timestamp - crossing,
    /** Unthrottled, there would be ten. */
    lastTicks: (await ticks()).filter((time) => time > timestamp - 10_000).length,
    async intervalLateMs() {
      await expect.poll(async () => (await ticks()).at(-1), { timeout: 90_000 })
        .toBeGreaterThan(crossing);
      return (await ticks()).find((time) => time > crossing) - crossing;
    },
  };
}
