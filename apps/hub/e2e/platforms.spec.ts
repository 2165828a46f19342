import { recordSounds } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { addressOf, GEM_PUZZLE } from './testing/games.ts';
import { iosAudio } from './testing/platforms.ts';

test('on iOS, sound plays through the one context that a touch has unlocked', async ({ page }) => {
  const played = await recordSounds(page);
  await page.addInitScript(iosAudio);
  await page.goto(addressOf(GEM_PUZZLE));
  await page.getByRole('heading').first().click();
  await page.waitForFunction('window.audioContexts.length > 0');
  await GEM_PUZZLE.move(page);
  await expect.poll(played).not.toEqual([]);
  expect(await page.evaluate('audioContexts.map(({ state }) => state)')).toEqual(['running']);
});
