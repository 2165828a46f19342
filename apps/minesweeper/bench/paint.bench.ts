// Input to paint on the built game, with sound on: from a real mouse event's time stamp to the end
// of the frame that shows it. Each click opens a safe cell, as a player's would, after a pause of
// a few frames. The baseline is a click on a bare button in the same browser at the same speed.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  bareButton, countFrames, reportGrowth, reportSpread, slowCpu, spreadOf, timeToPaint,
} from '@igroteka/dev-kit/latency';
import { rules } from '../src/rules/game.ts';
import {
  begin, centreOf, expectCell, indexesOf, press, SAVE, savedGame, savedLayout, seedChance, visit,
  WON,
} from '../e2e/testing/field.ts';

const CLICKS = 100;
const FULL_OPENINGS = 7;
const MOST_BUTTONS = 16;
const LONG_GAME = 10_000;
const PAUSE_MS = 120;

async function timeClick(page, index) {
  const { x, y } = await centreOf(page, index);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.waitForTimeout(PAUSE_MS);
  return timeToPaint(page, 'pointerup', () => page.mouse.up());
}

async function timeExpertClicks(page) {
  const layout = await savedLayout(page);
  const times = [];
  while (times.length < CLICKS) {
    const safe = (await indexesOf(page, '[data-cell="covered"]')).filter((index) => !layout[index]);
    if (safe.length <= 1) break;
    times.push(await timeClick(page, safe[0]));
  }
  return spreadOf(times);
}

/** Makes the current game a long one, by a flag that is planted and lifted again and again. */
async function lengthenGame(page) {
  const saved = await savedGame(page);
  const mine = (await savedLayout(page)).indexOf(1);
  for (let move = 0; move < LONG_GAME; move += 1) {
    saved.log.events.push(300, rules.kinds.indexOf(move % 2 ? 'unmark' : 'flag'), mine);
  }
  await page.goto('/blank');
  await page.evaluate(([key, data]) => {
    localStorage[key] = JSON.stringify({ version: 1, data });
  }, [SAVE, saved]);
  await visit(page);
  await expect(page.getByRole('timer')).toHaveText(/^30\d\d$/);
}

async function timeExpertGame(page, rate: number, prepare?) {
  await slowCpu(page, 1);
  await page.goto('/blank');
  await page.evaluate(() => localStorage.clear());
  await visit(page, '?level=hard');
  await begin(page, 255);
  await prepare?.(page);
  await slowCpu(page, rate);
  return timeExpertClicks(page);
}

for (const [name, rate] of [['expert', 1], ['expert, CPU slowed 4x', 4]] as const) {
  test(name, async ({ page }) => {
    reportSpread(name, await timeExpertGame(page, rate), await bareButton(page, CLICKS));
  });
}

test('expert 10,000 moves in, beside the first moves, CPU slowed 4x', async ({ page }) => {
  reportGrowth('expert', await timeExpertGame(page, 4), await timeExpertGame(page, 4, lengthenGame));
});

test('a full opening of 100x100', async ({ page }) => {
  // Seeded, since a mine that lies one cell from an edge leaves that cell shut.
  await seedChance(page);
  await visit(page, '?level=100x100x1');
  const times = [];
  while (times.length < FULL_OPENINGS) {
    await press(page, 'Новая игра');
    await expectCell(page, 1010, 'covered');
    // The dealing is in a worker, so the time runs until the frame that shows the open field.
    const probe = await page.evaluateHandle(() => ({
      painted: new Promise((resolve) => {
        let clickedAt;
        window.addEventListener('pointerup', ({ timeStamp }) => { clickedAt = timeStamp; }, { once: true });
        new MutationObserver(([{ target }], observer) => {
          // A cell can be drawn again as it was.
          if (target.dataset.cell === 'covered') return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clickedAt)));
        }).observe(document.querySelector('[data-index="1010"]'), { attributeFilter: ['data-cell'] });
      }),
    }));
    await timeClick(page, 1010);
    times.push(await probe.evaluate(({ painted }) => painted));
    await expect(page.getByText(WON)).toBeVisible();
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  }
  const spread = spreadOf(times);
  const bare = await bareButton(page, CLICKS);
  reportSpread('a full opening of 100x100', spread, bare);
  expect(spread.p95).toBeLessThanOrEqual(MOST_BUTTONS * bare.p95);
});

test('an idle game', async ({ page }) => {
  await visit(page, '?level=hard');
  await begin(page, 255);
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  const frames = await countFrames(page, 3000);
  console.log(`animation frames in 3 idle seconds: ${frames}`);
  expect(frames).toBe(0);
});
