// The start is two round trips: the page, and then all that the first paint needs at once.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { FIRST_SCRIPT, holdScripts } from '@igroteka/dev-kit/network';
import { begin, lose } from '../../minesweeper/e2e/testing/field.ts';
import { GAMES, MINESWEEPER } from './testing/games.ts';

/** Opens a game that gets only the files asked for while its first script was still on its way. */
async function expectTwoRoundTrips(page, game, query, language) {
  const early = [];
  const noteRequest = (request) => early.push(request.url());
  page.on('request', noteRequest);
  const script = await holdScripts(page, FIRST_SCRIPT);
  await page.goto(`/${game.id}/${query}`, { waitUntil: 'commit' });
  await script.requested;
  // The document is parsed, and its style sheet is here: the page has nothing more to ask for.
  await page.waitForFunction(() => document.readyState !== 'loading' && document.styleSheets.length > 0);
  page.off('request', noteRequest);
  await page.route('**/*', (route) => early.includes(route.request().url()) && route.fallback());
  script.release();
  await expect(game.hero(page)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  expect(early.filter((url) => url.endsWith('.js'))).toHaveLength(2);
}

for (const game of GAMES) {
  for (const [language, query] of Object.entries({ ru: '', en: '?lang=en' })) {
    test(`${game.id} is painted in ${language} with no request after its first script has run`, ({ page }) => (
      expectTwoRoundTrips(page, game, query, language)
    ));
  }
}

test('the words of a stored language come with the first script too, for each save', async ({ page, context }) => {
  await page.goto(`/${MINESWEEPER.id}/?save=моя игра`);
  await page.locator('.top button[lang]').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.close();
  await expectTwoRoundTrips(await context.newPage(), MINESWEEPER, '?save=моя игра', 'en');
});

test("under a host's policy that forbids inline styles and scripts, a game still has its styles", async ({ page, faults }) => {
  const { id, hero } = MINESWEEPER;
  await page.goto(`/${id}/`);
  await expect(hero(page)).toBeVisible();
  const usual = await hero(page).boundingBox();
  await page.route(`**/${id}/`, async (route) => route.fulfill({
    response: await route.fetch(),
    headers: { 'content-type': 'text/html', 'content-security-policy': "script-src 'self'; style-src 'self'" },
  }));
  await page.reload();
  await expect.poll(() => hero(page).boundingBox()).toEqual(usual);
  const refusals = faults.splice(0).map((fault) => /(style|script)-src-elem inline/.exec(fault)?.[1]);
  expect(new Set(refusals)).toEqual(new Set(['script', 'style']));
});

test('a lazy chunk does not add the first style sheet again, over the styles of the features', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(`/${MINESWEEPER.id}/`);
  await begin(page, 0);
  await lose(page);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('[data-cell="exploded"]')).toHaveCSS('background-color', 'rgb(217, 47, 47)');
  expect(requested.filter((url) => /index-[\w-]+\.css/.test(url))).toEqual([]);
});
