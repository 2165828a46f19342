import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';

/** A 1280 x 800 window at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };
const SMALL_SIDEWAYS = { width: 568, height: 320 };

/** Takes him through every screen and dialog, in either language. */
async function tour(page, pig, inspect) {
  const button = (name) => page.getByRole('button', { name }).first();
  const stop = (name) => test.step(name, inspect);
  async function stopAtDialog(name) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await stop(name);
    await page.keyboard.press('Escape');
  }
  await stop('first visit');
  await page.locator('[data-find]').click();
  await button(/Угостить с руки|Give a treat/).click();
  await stop('the find and the foods');
  for (const name of ['ball', 'apples']) {
    await page.locator(`.scene-${name}`).click();
    await expect(page.getByRole('application')).toBeFocused();
    await stop(name);
    await page.keyboard.press('Escape');
    await pig.is('idle');
  }
  await pig.body.click();
  await pig.type('Жили-были три поросёнка. '.repeat(5));
  await stop('talk');
  await page.locator('.scene-lamp').click();
  await stop('night');
  await pig.choose(/Новая игра|New game/);
  await expect(page.getByRole('dialog')).toBeVisible();
  await stop('question');
  await button(/^(Да|Yes),/).click();
  await expect(button(/Вернуть Хрюнделя|Bring Khryundel back/)).toBeVisible();
  await stop('the offer to bring him back');
  await button(/^(Меню|Menu)$/).click();
  await stopAtDialog('menu');
  for (const panel of [/Как играть|How to play/, /Что он чувствует|His senses/]) {
    await pig.openPanel(panel);
    await stopAtDialog(panel.source);
  }
  await pig.openPanel(/Альбом|Album/);
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await stopAtDialog('album');
  await pig.openPanel(/отпуск|holiday/);
  await page.getByRole('switch').click();
  await stopAtDialog('holiday switch');
  await stop('holiday');
  await button(/Вернуть домой|End holiday/).click();
  await pig.choose(/Быстрый|Fast/);
  await stop('trial');
  await pig.wait(160 * SECOND);
  await pig.is('dead');
  await stop('death');
}

/** axe waits on timers, so the clock has to run while it looks. */
async function audit(page) {
  let done = false;
  const audited = expectAccessible(page).finally(() => { done = true; });
  const winding = (async () => {
    while (!done) await page.clock.runFor(1);
  })();
  await Promise.all([audited, winding]);
}

test.use({ actionTimeout: 30_000 });
test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

for (const [lang, theme, screen] of [
  ['ru', 'light', 'small'], ['ru', 'dark', 'desktop'], ['en', 'light', 'desktop'], ['en', 'dark', 'sideways'],
]) {
  test(`axe finds nothing on any screen: ${lang}, ${theme}`, async ({ page, pig }) => {
    await page.setViewportSize(SCREENS[screen]);
    await pig.open({ satiety: 20, mood: 50 }, `?lang=${lang}&theme=${theme}`);
    await tour(page, pig, () => audit(page));
  });
}

for (const lang of ['ru', 'en']) {
  test(`nothing leaves the screen at any size or at 200% zoom: ${lang}`, async ({ page, pig }) => {
    await pig.open({ satiety: 20, mood: 50 }, `?lang=${lang}`);
    await tour(page, pig, async () => {
      for (const size of [ZOOMED, SMALL_SIDEWAYS, ...Object.values(SCREENS)]) {
        await page.setViewportSize(size);
        await test.step(JSON.stringify(size), () => expectOnScreen(page));
      }
    });
  });
}

test('in forced colours the meters and his focus can still be seen', async ({ page, pig }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await pig.open({ satiety: 50 });
  const [filling, track] = await pig.meter('satiety').locator('.bar').evaluate((bar) => (
    [getComputedStyle(bar, '::before').backgroundColor, getComputedStyle(bar).backgroundColor]
  ));
  expect(filling).not.toBe(track);
  await pig.button('Меню').press('Tab');
  await expect(pig.body).toHaveCSS('outline-style', 'solid');
  await audit(page);
});
