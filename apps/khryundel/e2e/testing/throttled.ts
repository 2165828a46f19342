import { POINT } from '../../src/rules/pet.ts';

export const HUNGRY = 'Я проголодался! Покорми меня.';
/** At fast pace, asleep or awake. */
const SATIETY_PER_MS = (50 * POINT) / 60_000;

/**
 * Hides a pig for long enough that Chromium wakes chained timers only once a minute, and waits for
 * his call. Gives how late it was, and how often a one-second interval ran in the 10 s before.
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
  const ticks = await page.evaluate<number[]>('ticks');
  return {
    lateMs: timestamp - crossing,
    lastTicks: ticks.filter((time) => time > timestamp - 10_000 && time <= timestamp).length,
  };
}
