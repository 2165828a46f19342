// Start-up and statistics with 10,000 finished games, beside the same with 10: medians of five.
import { test } from '@igroteka/dev-kit/fixtures';
import { spreadOf } from '@igroteka/dev-kit/latency';
import { plantStored } from '@igroteka/dev-kit/storage';
import { button, PUZZLES } from '../e2e/testing/games.ts';
import { veteranOf } from '../e2e/testing/veteran.ts';

const RUNS = 5;

/** Notes when the board and the statistics first reach the page, and the latest click. */
function stampMoments() {
  window.moments = {};
  window.addEventListener('click', ({ timeStamp }) => { window.moments.click = timeStamp; }, true);
  new MutationObserver(() => {
    if (document.querySelector('[role="grid"]')) window.moments.board ??= performance.now();
    if (document.querySelector('dialog[aria-label="Статистика"]')) window.moments.statistics ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

async function measure(page, game, count) {
  await plantStored(page, veteranOf(game, count));
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    await page.goto(`/${game.id}/`);
    await button(page, 'Рекорды').click();
    await button(page, 'Статистика').click();
    await page.getByRole('dialog', { name: 'Статистика' }).waitFor();
    runs.push(await page.evaluate('moments'));
  }
  return {
    'start-up': spreadOf(runs.map(({ board }) => board)).median,
    statistics: spreadOf(runs.map(({ click, statistics }) => statistics - click)).median,
  };
}

for (const game of PUZZLES) {
  test(`${game.id}: 10,000 finished games`, async ({ page }) => {
    await page.addInitScript(stampMoments);
    const [few, many] = [await measure(page, game, 10), await measure(page, game, 10_000)];
    for (const [name, ms] of Object.entries(many)) {
      console.log(`${game.id} ${name}: ${ms.toFixed(0)} ms (${(ms / few[name]).toFixed(1)}x that with 10 games)`);
    }
  });
}
