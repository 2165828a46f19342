// The first paint needs two files: the page, which holds the first script, and the words.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, LAZY_SCRIPTS } from '@igroteka/dev-kit/network';
import { begin, lose } from '../../minesweeper/e2e/testing/field.ts';
import { GAMES, MINESWEEPER } from './testing/games.ts';

/** Opens a game that gets no lazy script. */
async function expectTwoRoundTrips(page, game, query, language) {
  const { requested } = await holdScripts(page, LAZY_SCRIPTS);
  const files = [];
  page.on('request', (request) => files.push(request.url()));
  await page.goto(`/${game.id}/${query}`, { waitUntil: 'commit' });
  await expect(game.hero(page)).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await requested;
  // Had the page asked for the wrong language, the game would have asked for a second.
  expect(files.filter((url) => url.includes('/words-screen-'))).toHaveLength(1);
}

for (const game of GAMES) {
  for (const [language, query] of Object.entries({ ru: '', en: '?lang=en' })) {
    test(`${game.id} is painted in ${language} from its page and its words`, ({ page }) => (
      expectTwoRoundTrips(page, game, query, language)
    ));
  }
}

test('the words of a stored language are asked for early too, for each save', { tag: '@slow' }, async ({ page, context }) => {
  await page.goto(`/${MINESWEEPER.id}/?save=моя игра`);
  await page.locator('.top button[lang]').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await page.close();
  await expectTwoRoundTrips(await context.newPage(), MINESWEEPER, '?save=моя игра', 'en');
});

test("under a host's policy that forbids inline styles and scripts, a game still starts, with its styles", async ({ page, faults }) => {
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
  await page.getByRole('button', { name: 'Меню' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const refusals = faults.splice(0).map((fault) => /(style|script)-src-elem inline/.exec(fault)?.[1]);
  expect(new Set(refusals)).toEqual(new Set(['script', 'style']));
});

test('the fallback script starts no second game, even if it runs before the first script', async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.route(`**/${MINESWEEPER.id}/`, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/<script type="module" async>.*?<\/script>/s, '');
    await route.fulfill({ body, contentType: 'text/html' });
  });
  await page.goto(`/${MINESWEEPER.id}/`, { waitUntil: 'networkidle' });
  expect(requested.filter((url) => /(fallback|index)-[\w-]+\.js/.test(url))).toEqual([expect.stringContaining('fallback')]);
});

test('a lazy chunk does not add the first style sheet again, over the styles of the features', { tag: '@slow' }, async ({ page }) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(`/${MINESWEEPER.id}/`);
  await begin(page, 0);
  await lose(page);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('[data-cell="exploded"]')).toHaveCSS('background-color', 'rgb(217, 47, 47)');
  expect(requested.filter((url) => /index-[\w-]+\.css/.test(url))).toEqual([]);
});
