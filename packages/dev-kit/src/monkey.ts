// Gives a game seeded random input. The fixtures fail the test on any page error.
import { createRandom, type Random } from '@igroteka/game-core/random';
import { expect, type Page } from '@playwright/test';
import { SCREENS } from './checks.ts';

export interface RandomInput {
  /** The weights of the shared inputs add up to about 50. */
  weight: number;
  act: (random: Random) => Promise<unknown>;
}

export interface Monkey {
  seed: string;
  /** The game's own kinds of random input, by name. */
  antics: Record<string, RandomInput>;
  /** Asserts the rules' invariants. It runs after every tenth input. */
  check: () => Promise<void>;
}

const INPUTS = 2000;
const CHECK_EVERY = 10;
const KEYS = [
  'Tab', 'Shift+Tab', 'Enter', 'Space', 'Home', 'End', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight',
  'Control+z', 'Control+y', ...'wasdfhpnr+-'.split(''),
];
const TEXTS = ['', '7', '-1', '1e9', 'привет', '<b>x</b>', '1 2 3/4 5 6/0 7 8', '*..../.....'];

export const pick = <Item>(items: readonly Item[], random: Random): Item => (
  items[random.below(items.length)]
);

/** Clicks a control of the topmost dialog, or of the page; picks from a list; types in a field. */
async function useAnyControl(page: Page, random: Random): Promise<void> {
  const target = await page.evaluate(([which, option]) => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const controls = [...scope.querySelectorAll('button, input, select, textarea')]
      .filter((control) => control.checkVisibility());
    const control = controls.at(Math.floor(which * controls.length));
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.floor(option * control.length);
      control.dispatchEvent(new Event('change', { bubbles: true }));
    }
    if (!control || control instanceof HTMLSelectElement) return undefined;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const isField = control.matches('textarea, input:not([type]), [type=text], [type=number]');
    return { x: box.x + box.width * (0.2 + option * 0.6), y: box.y + box.height / 2, isField };
  }, [random.next(), random.next()]);
  if (!target) return;
  await page.mouse.click(target.x, target.y);
  if (target.isField) await page.keyboard.insertText(pick(TEXTS, random));
}

function sharedInputs(page: Page): Record<string, RandomInput> {
  const point = (random: Random): [number, number] => {
    const { width, height } = page.viewportSize() ?? SCREENS.desktop;
    return [random.below(width), random.below(height)];
  };
  return {
    control: { weight: 16, act: (random) => useAnyControl(page, random) },
    key: { weight: 12, act: (random) => page.keyboard.press(pick(KEYS, random)) },
    escape: { weight: 10, act: () => page.keyboard.press('Escape') },
    click: { weight: 5, act: (random) => page.mouse.click(...point(random)) },
    drag: {
      weight: 3,
      async act(random) {
        await page.mouse.move(...point(random));
        await page.mouse.down();
        await page.mouse.move(...point(random), { steps: 2 });
        await page.mouse.up();
      },
    },
    resize: {
      weight: 1.5, act: (random) => page.setViewportSize(pick(Object.values(SCREENS), random)),
    },
    language: { weight: 1.5, act: () => page.locator('.top button[lang]').dispatchEvent('click') },
    reload: {
      weight: 1,
      async act() {
        await page.reload();
        await page.locator('.shell').waitFor();
      },
    },
  };
}

/**
 * Chance alone seldom gets as far as a day's board or a race, so these go there and check that they
 * did. `challenge` is a link to one in this puzzle.
 */
export function puzzleInputs(page: Page, challenge: string): Record<string, RandomInput> {
  const { pathname, hash } = new URL(challenge);
  return {
    day: {
      weight: 0.5,
      async act(random) {
        await page.goto(pathname);
        await page.locator('.open-menu').click();
        await page.locator('.menu > *').first().click();
        await page.locator('[data-day]:focus').press('PageUp');
        const day = random.below(28) + 1;
        await page.locator('[data-day]').nth(day - 1).click();
        await page.locator('.chosen-day .button').last().click();
        await expect(page.locator('.status option:checked')).toHaveText(new RegExp(`\\b${day}\\b`));
      },
    },
    race: {
      weight: 0.5,
      async act(random) {
        await page.goto('/blank');
        await page.goto(pathname + hash);
        const [sheet, lane] = [page.locator('.challenge'), page.locator('[data-rival]')];
        await sheet.or(lane).first().waitFor({ state: 'attached' });
        // Some challenges are left open for the other inputs. A race in progress resumes by itself.
        if (random.below(3) === 0 || await sheet.count() === 0) return;
        await page.locator('.actions .button').first().click();
        await expect(lane.or(page.locator('dialog.question'))).toBeAttached();
      },
    },
  };
}

/** Call on a page that shows the game. */
export async function runMonkey(page: Page, { seed, antics, check }: Monkey): Promise<void> {
  const random = createRandom(seed);
  const all = Object.entries({ ...sharedInputs(page), ...antics });
  const total = all.reduce((sum, [, { weight }]) => sum + weight, 0);
  // With a listener, the system's file picker stays shut.
  page.on('filechooser', () => undefined);
  for (let input = 1; input <= INPUTS; input += 1) {
    let roll = random.next() * total;
    const [name, { act }] = all.find(([, { weight }]) => {
      roll -= weight;
      return roll < 0;
    }) ?? all[0];
    await act(random);
    if (input % CHECK_EVERY === 0) await check();
    if (name === 'reload') {
      const setAside = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(':damaged')));
      expect(setAside, `saves refused at input ${input}`).toEqual([]);
    }
  }
}
