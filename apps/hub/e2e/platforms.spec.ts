import { recordSounds } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  addressOf, GEM_PUZZLE, openMenuItem,
} from './testing/games.ts';
import { iosAudio, shareSheet } from './testing/platforms.ts';

test('on iOS, sound plays through the one context that a touch has unlocked', async ({ page }) => {
  const played = await recordSounds(page);
  await page.addInitScript(iosAudio);
  await page.goto(addressOf(GEM_PUZZLE));
  await page.getByRole('heading').first().click();
  await expect.poll(() => page.evaluate('audioContexts.length')).toBe(1);
  await GEM_PUZZLE.move(page);
  await expect.poll(played).not.toEqual([]);
  expect(await page.evaluate('audioContexts.map(({ state }) => state)')).toEqual(['running']);
});

test('a link goes to the share sheet, and to the clipboard only where the sheet is refused', { tag: '@slow' }, async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(shareSheet);
  await page.goto(addressOf(GEM_PUZZLE));
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('as it was'));
  await openMenuItem(page, 'Поделиться');
  await page.getByRole('button', { name: 'Ещё', exact: true }).click();
  const send = page.getByRole('button', { name: /^Отправить/ }).first();
  await send.click();
  await send.click();
  await page.evaluate('sheet.dismiss()');
  const shared = await page.evaluate('sheet.shared');
  expect([shared, await copied()]).toEqual([[{ url: expect.stringContaining('board=') }], 'as it was']);
  await page.evaluate('sheet.isAllowed = false');
  await send.click();
  await expect.poll(copied).toBe(shared[0].url);
});
