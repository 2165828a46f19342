import type { BrowserContext, Locator, Page } from '@playwright/test';
import { ROUND_SECONDS } from '../../src/rules/games/round.ts';
import { NO_KEEPSAKES, type Keepsakes } from '../../src/rules/keepsakes.ts';

const KEY = 'igroteka:khryundel:keepsakes';

interface Point { x: number; y: number }

/** Saves this many finds from earlier days, unless some are saved already. */
export async function seedFinds(context: BrowserContext, count: number, more = {}): Promise<void> {
  const data = { ...NO_KEEPSAKES, foundOn: new Array(count).fill('2020-01-01'), ...more };
  await context.addInitScript(([key, value]) => {
    if (window.location.pathname.includes('khryundel') && !localStorage.getItem(key)) localStorage.setItem(key, value);
  }, [KEY, JSON.stringify({ version: 1, data })]);
}

export const keepsakesOf = (page: Page): Promise<Keepsakes> => page
  .evaluate((key) => JSON.parse(localStorage.getItem(key)).data, KEY);

/** Lets a round that has begun run out, at ten frames a second, until its result takes presses. */
export async function finishRound(page: Page): Promise<void> {
  await page.evaluate(`window.everyFrame = requestAnimationFrame;
    requestAnimationFrame = (draw) => setTimeout(() => everyFrame(draw), 80)`);
  await page.clock.runFor((ROUND_SECONDS + 3) * 1000);
  await page.evaluate('void (requestAnimationFrame = everyFrame)');
  // The last slowed frame must run, since the game could not cancel it.
  await page.clock.runFor(200);
  await page.locator('.game-overlay:not([inert]) .game-result').waitFor();
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A drag by a real mouse or a real finger. */
export async function dragBy(page: Page, by: 'mouse' | 'touch') {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints: Point[]) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async (from: Point, to: Point) => {
    if (by === 'touch') {
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x, y: from.y - 20 });
      await touch('touchMove', to);
      await touch('touchEnd');
      return;
    }
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
}
