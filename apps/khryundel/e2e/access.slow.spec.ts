import { expectUsableIn, someWindows } from '@igroteka/dev-kit/any-window';
import { expectAccessible, SCREENS } from '@igroteka/dev-kit/checks';
import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { finishRound, seedFinds } from './testing/play.ts';

/** Takes him through every screen and dialog, in either language. */
async function tour(page, pig, inspect) {
  const button = (name) => page.getByRole('button', { name }).first();
  const stop = (name) => test.step(name, () => inspect(name));
  async function stopAtDialog(name) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await stop(name);
    await page.keyboard.press('Escape');
  }
  await stop('first visit');
  await page.locator('[data-find]').click();
  await button(/Угостить с руки|Give a treat/).click();
  await stop('the find and the foods');
  for (const [index, name] of ['ball', 'apples'].entries()) {
    await button(/Игрушки|Toys/).press('Enter');
    await expect(page.locator('.chest')).toBeVisible();
    if (index === 0) await stop('the chest');
    await page.locator('.chest button').nth(index).press('Enter');
    await expect(page.getByRole('application')).toBeFocused();
    await stop(name);
    if (name === 'apples') {
      await page.keyboard.press('ArrowLeft');
      await finishRound(page);
      await stop('result');
    }
    await page.keyboard.press('Escape');
    await pig.is('idle');
  }
  await pig.body.click();
  await pig.type('Жили-были три поросёнка. '.repeat(5));
  await stop('talk');
  await page.locator('.consent button').first().press('Enter');
  await page.locator('.phrases button').nth(1).press('Enter');
  await stop('the live microphone and an answer');
  await pig.type('меня бьёт папа');
  await expect(page.locator('.help-card')).toBeVisible();
  await stop('help');
  await page.locator('.help-card button').press('Enter');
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
  await page.locator('.album-finds button').first().press('Enter');
  await stopAtDialog('album');
  await pig.openPanel(/отпуск|holiday/);
  await page.getByRole('textbox').first().fill('Ш'.repeat(24));
  await page.getByRole('switch').click();
  await stopAtDialog('holiday switch');
  await stop('holiday');
  await button(/Вернуть домой|End holiday/).click();
  await pig.choose(/Быстрый|Fast/);
  await stop('trial');
  await pig.wait(160 * SECOND);
  await pig.is('dead');
  await stop('death');
  await page.goto(`${page.url().replace(/[?&]pace=fast/, '')}&controls=minimal`);
  await pig.wakes();
  await stop('minimal controls');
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

for (const [lang, font] of [['ru', 16], ['en', 16], ['ru', 32], ['en', 32]] as const) {
  test(`every control of every screen can be reached in any window: ${lang}, ${font} px type`, async ({ page, context, pig }) => {
    await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: font } });
    await seedFinds(context, 20);
    await pig.open({ satiety: 20, mood: 50 }, `?lang=${lang}`);
    await expect(page.locator('.care .button').first()).toHaveCSS('font-size', `${font * 0.875}px`);
    await tour(page, pig, async (screen) => {
      const windows = someWindows(`${screen} ${lang} ${font}`);
      await expectUsableIn(page, windows.filter(({ width }) => font === 16 || width >= 320));
      await page.setViewportSize(SCREENS.desktop);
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
