import { expect, test } from './testing/pig.ts';

const depth = (page) => page.evaluate(() => window.history.state ?? 0);

test('Back closes a dialog before it leaves, and no closing leaves a spare entry', async ({ page, pig }) => {
  await pig.open();
  await pig.openPanel('Альбом');
  await expect.poll(() => depth(page)).toBe(1);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await pig.choose(/^Быстрый темп/);
  await expect.poll(() => depth(page)).toBe(0);
  await expect(page).toHaveURL(/pace=fast/);

  await pig.button('Меню').press('Enter');
  await expect.poll(() => depth(page)).toBe(1);
  await page.reload();
  await pig.button('Меню').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect.poll(() => depth(page)).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
