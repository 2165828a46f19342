import { test as base, expect } from '@igroteka/dev-kit/fixtures';
import type { BrowserContext, FrameLocator, Page } from '@playwright/test';
import {
  newPet, perStat, POINT, type Pet, type Stat,
} from '../../src/rules/pet.ts';
import { SPEECH } from './stand-ins.ts';

export { expect };

export const NOON = new Date(2026, 5, 1, 12).getTime();
const METERS = { satiety: 'Сытость', energy: 'Энергия', mood: 'Настроение' };

export type Given = Partial<Record<Stat, number>> & Partial<Pick<Pet, 'pace' | 'age'>>;

/** Saves a pig who was left at `at` with these stats, unless one is saved already. */
export async function seed(context: BrowserContext, given: Given, at?: number): Promise<void> {
  const { pace = 'normal', age = 0 } = given;
  const born = newPet(pace, 0, false);
  const pet = {
    ...born,
    age,
    marks: { ...born.marks, left: age },
    stats: perStat((stat) => Math.round((given[stat] ?? 100) * POINT)),
  };
  await context.addInitScript(([key, saved, time]) => {
    if (!window.location.pathname.includes('khryundel') || localStorage.getItem(key)) return;
    const now = time ?? Date.now();
    const data = { pet: { ...saved, at: now, bornAt: now - saved.age }, watchers: {}, turn: 0 };
    localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  }, [`igroteka:khryundel:${pace === 'fast' ? 'fast-pet' : 'pet'}`, pet, at] as const);
}

/** The game as the accessibility tree shows it. */
export function pigOn(page: Page | FrameLocator) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const body = page.getByRole('button', { name: /^(Хрюндель|Khryundel)($| по имени|, named)/ });
  const meter = (stat: Stat) => page.getByRole('meter', { name: METERS[stat] });
  const field = page.getByRole('textbox');
  const is = (activity: Pet['activity']) => expect(body).toHaveAttribute('data-activity', activity);
  const level = async (stat: Stat) => Number(await meter(stat).getAttribute('aria-valuenow'));
  async function choose(menuItem: string | RegExp) {
    await page.getByRole('button', { name: /^(Меню|Menu)$/ }).click();
    await page.getByRole('dialog').getByRole('button', { name: menuItem }).click();
  }
  return {
    body,
    button,
    meter,
    field,
    is,
    level,
    bubble: page.locator('.bubble'),
    /** Satiety, energy and mood, each to within a point. */
    async shows(...levels: number[]) {
      await expect.poll(() => Promise.all(Object.keys(METERS).map(level)))
        .toEqual(levels.map((value) => expect.closeTo(value, -0.4)));
    },
    async type(phrase: string) {
      await field.fill(phrase);
      await field.press('Enter');
    },
    choose,
    /** Presses the button for notifications, in the panel of his senses. */
    async ring() {
      await choose('уведомления');
      await page.getByRole('dialog').getByRole('button', { name: /^(Разрешить|Проверить) уведомления/ }).click();
    },
    async openPanel(name: string | RegExp) {
      await choose(name);
      await expect(page.getByRole('dialog', { name })).toBeVisible();
    },
  };
}

/** The fake clock can stand between milliseconds, as no real `Date` does, and no save may. */
const WHOLE_MILLISECONDS = '{ const { now } = Date; Date.now = () => Math.floor(now()); }';

/** The pig on a clock that moves only when told to: no test depends on the machine's speed. */
function onStillClock(page: Page) {
  const pig = pigOn(page);
  /** Lets the page finish what it is waiting on a lock for. */
  const settle = () => page.evaluate(async () => {
    try {
      await navigator.locks.request('igroteka:khryundel:', () => {});
    } catch {
      await fetch('./icon-192.png');
    }
  });
  /** Jumps as a throttled tab would, which spares the frames in between. */
  async function wait(ms: number, stride = 30_000) {
    for (let left = ms; left > 0; left -= stride) {
      await settle();
      await page.clock.fastForward(Math.min(left, stride));
    }
    await settle();
  }
  async function wakes() {
    await expect(pig.body).toBeVisible();
    await wait(600);
  }
  return {
    ...pig,
    wait,
    wakes,
    async open(given?: Given, query = given?.pace === 'fast' ? '?pace=fast' : '') {
      // The page is not open yet, so the jump to noon disturbs nothing.
      await page.clock.install({ time: NOON - 3_600_000 });
      await page.clock.pauseAt(NOON);
      await page.addInitScript(WHOLE_MILLISECONDS);
      if (given) await seed(page.context(), given, NOON);
      await page.goto(`/khryundel/${query}`);
      if (given) await wakes();
      await pig.is('idle');
    },
  };
}

export type StillPig = ReturnType<typeof onStillClock>;

export const test = base.extend<{ pig: StillPig }>({
  async context({ context }, use) {
    await context.addInitScript(SPEECH);
    await use(context);
  },
  pig: ({ page }, use) => use(onStillClock(page)),
});
