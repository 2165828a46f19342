import { expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { readFileSync } from 'node:fs';
import { expect, pigOn, test } from './testing/pig.ts';

const HALF = { satiety: 50, energy: 50, mood: 50 };
const YES = 'Включить микрофон';

const isLive = (page) => expect.poll(() => page.evaluate('speech.live !== undefined'));
const menuSwitch = (page) => page.getByRole('switch', { name: 'Разрешить микрофон' });

test('he reads at once, but no recogniser starts before a yes, whatever an old save was told', async ({ page, pig }) => {
  await page.addInitScript(`localStorage['igroteka:khryundel:settings'] ??=
    '{"version":1,"data":{"tipsRead":3,"toldOfVendor":true,"echo":true}}'`);
  await pig.open(HALF);
  await pig.body.click();
  await expect(page.getByRole('status')).toContainText('спроси взрослого');
  await pig.type('станцуй');
  await expect(pig.body).toHaveAttribute('data-motion', 'perform');
  expect(await page.evaluate('speech.starts')).toBe(0);
  await pig.button(YES).click();
  await isLive(page).toBe(true);

  await page.goto('/khryundel/?pace=fast');
  await pig.body.click();
  await isLive(page).toBe(true);
  await expect(pig.button(YES)).toHaveCount(0);
});

test('he asks in an embed that is allowed the microphone', async ({ page, site }) => {
  await page.goto(`${site.otherSiteUrl}/blank`);
  await page.setContent(`<script src="${site.url}/khryundel/embed.js"></script><igroteka-khryundel></igroteka-khryundel>`);
  const pig = pigOn(page.frameLocator('iframe'));
  const starts = () => pig.body.evaluate(() => window.speech.starts);
  await pig.button('Поговорить').click();
  await expect(pig.button(YES)).toBeVisible();
  expect(await pig.body.evaluate(() => document.featurePolicy.allowsFeature('microphone'))).toBe(true);
  expect(await starts()).toBe(0);
  await pig.button(YES).click();
  await expect.poll(starts).toBe(1);
});

test('a no is remembered; the menu changes it, and other tabs follow', async ({ page, context, pig }) => {
  await pig.open(HALF);
  await pig.body.click();
  await pig.button('Без микрофона').click();
  await page.reload();
  await pig.wakes();
  await pig.body.click();
  await expect(page.getByRole('status')).toHaveText('Микрофон выключен');
  expect(await page.evaluate('speech.starts')).toBe(0);

  const other = await context.newPage();
  await other.goto('/khryundel/');
  await pigOn(other).openPanel('Что он чувствует');
  await menuSwitch(other).click();
  await isLive(page).toBe(true);
  await pig.openPanel('Что он чувствует');
  await menuSwitch(page).click();
  expect(await page.evaluate('speech.live')).toBeUndefined();
  await expect(menuSwitch(other)).not.toBeChecked();
});

test('a backup neither holds the answer nor changes it', async ({ page, pig }) => {
  await pig.open(HALF);
  await pig.body.click();
  await pig.button(YES).click();
  await pig.openPanel('Резервная копия');
  const [file] = await Promise.all([page.waitForEvent('download'), pig.button('Сохранить в файл').click()]);
  expect(readFileSync(await file.path(), 'utf8')).not.toContain('microphone');

  await page.reload();
  await page.clock.resume();
  await pig.openPanel('Что он чувствует');
  await menuSwitch(page).uncheck();
  await page.reload();
  await pig.openPanel('Резервная копия');
  await page.locator('input[type="file"]').setInputFiles(await file.path());
  await pig.button('Да, восстановить').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Копия восстановлена' })).toBeVisible();
  await page.reload();
  await pig.openPanel('Что он чувствует');
  await expect(menuSwitch(page)).not.toBeChecked();
});

test.describe('in Telegram on Android', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 14; K) Chrome/140.0 Mobile Safari/537.36 Telegram-Android/11.9' });

  test('neither a talk nor the menu asks about recognition on the device', async ({ page, pig }) => {
    await pig.open(HALF);
    await pig.body.click();
    await pig.button(YES).click();
    await isLive(page).toBe(true);
    await pig.openPanel('Что он чувствует');
    await expect(page.getByRole('dialog')).toContainText('служба браузера');
    expect(await page.evaluate('speech.lookups')).toBe(0);
  });
});

test('on small phones the question leaves the tray whole and his face clear', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open(HALF);
  await pig.body.click();
  await expect(pig.button(YES)).toBeVisible();
  for (const size of [SCREENS.small, { width: 390, height: 664 }, { width: 568, height: 320 }]) {
    await page.setViewportSize(size);
    await expectOnScreen(page);
    await expect(pig.button('Станцуй')).toBeInViewport({ ratio: 1 });
    await expect(async () => {
      const [body, tray] = [await pig.body.boundingBox(), await page.locator('.tray').boundingBox()];
      expect(body.height).toBeGreaterThan(100);
      expect(body.y + body.height < tray.y || body.x + body.width < tray.x).toBe(true);
    }).toPass({ timeout: 10_000 });
  }
});
