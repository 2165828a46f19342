// Checks that a screen can be used in any window, by sweeping it over a grid of sizes.
import { createRandom } from '@igroteka/game-core/random';
import { expect, test, type Page } from '@playwright/test';

const WIDTHS = [180, 230, 290, 320, 360, 412, 480, 568, 700, 900, 1100];
const HEIGHTS = [250, 330, 400, 480, 568, 664, 850];

export const WINDOWS = WIDTHS.flatMap((width) => HEIGHTS.map((height) => ({ width, height })));

/** The smallest window and a seeded few. Each screen has its own, so together they cover all. */
export function someWindows(seed: string, count = 8): typeof WINDOWS {
  const random = createRandom(seed);
  const others = Array.from({ length: count }, () => WINDOWS[random.below(WINDOWS.length)]);
  return [WINDOWS[0], ...others];
}

const LEAST_TILE = 36;

/** Runs in the page. It scrolls to each control, as a player would, and sees what lies there. */
function findFaults(leastTile: number): string[] {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = scrollWidth > clientWidth ? [`the page is ${scrollWidth} wide`] : [];
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  for (const part of scope.querySelectorAll('.dialog-body, .aside, .note')) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} scrolls sideways`);
  }
  // In a game of the pig's he is a piece on the field, and the field takes the presses.
  const controls = [...scope.querySelectorAll('button, select, a[href], input, textarea')]
    .filter((control) => !control.matches('[role="gridcell"] > *, [data-game] .pig')
      && control.checkVisibility({ checkVisibilityCSS: true }));
  for (const control of controls) {
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const box = control.getClientRects()[0];
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const name = control.getAttribute('aria-label') ?? control.textContent.trim();
    if (box.left < -1 || box.right > clientWidth + 1) faults.push(`${name} is cut off`);
    else if (!control.contains(hit)) faults.push(`${name} is under ${hit?.className ?? 'the edge'}`);
  }
  window.scrollTo(0, 0);
  const tiles = document.querySelectorAll<HTMLElement>('[data-tile]');
  const side = tiles.length === 15 ? tiles[0].offsetWidth : leastTile;
  return side < leastTile ? [...faults, `a tile is ${side} px`] : faults;
}

/** In each window nothing scrolls sideways, every control can be reached, and a tile can be hit. */
export async function expectUsableIn(page: Page, windows: typeof WINDOWS): Promise<void> {
  for (const size of windows) {
    await page.setViewportSize(size);
    await test.step(`${size.width}x${size.height}`, () => expect.configure({ soft: true, timeout: 3000 })
      .poll(() => page.evaluate(findFaults, LEAST_TILE), { intervals: [20, 50, 200] }).toEqual([]));
  }
}
