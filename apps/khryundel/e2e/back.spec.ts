import { expect, test } from './testing/pig.ts';

const depth = (page) => page.evaluate(() => window.history.state ?? 0);

test('Back closes a dialog before it leaves, and no closing leaves a spare entry', async ({ page, pig }) => {
  await pig.open();
  await pig.openPanel('Альбом');
  await expect.poll(() => depth(page)).toBe(1);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await pig.choose(/^Быстрый темп/);
  await page.clock.runFor(1000);
  await expect.poll(() => depth(page)).toBe(0);
  await expect(page).toHaveURL(/pace=fast/);

  await pig.button('Меню').press('Enter');
  await expect.poll(() => depth(page)).toBe(1);
  await page.reload();
  await pig.button('Меню').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('opening the same address over a dialog causes no further navigation', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await pig.button('Меню').press('Enter');
  await expect.poll(() => depth(page)).toBe(1);
  await page.goto(page.url());
  await pig.button('Меню').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  const open = await depth(page);
  await page.evaluate('window.isSamePage = true');
  await page.keyboard.press('Escape');
  await page.clock.runFor(2000);
  await expect.poll(() => depth(page)).toBe(open - 1);
  expect(await page.evaluate('window.isSamePage')).toBe(true);
});

test('Back ends a talk, a game and the chest, and a dialog over one goes first', async ({ page, pig }) => {
  async function back(from, to = from - 1) {
    await expect.poll(() => depth(page)).toBe(from);
    await page.goBack();
    await expect.poll(() => depth(page)).toBe(to);
  }
  await pig.open({ mood: 50 });
  await pig.button('Поговорить').press('Enter');
  await expect(pig.field).toBeVisible();
  await pig.button('Меню').press('Enter');
  await back(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await pig.is('listening');
  await back(1);
  await pig.is('idle');

  await pig.button('Игрушки').press('Enter');
  await back(1);
  await expect(page.locator('.chest')).toHaveCount(0);

  await pig.button('Поговорить').press('Enter');
  await expect(pig.field).toBeVisible();
  await pig.button('Играть в мяч').press('Enter');
  await expect(page.getByRole('application')).toBeVisible();
  await back(1);
  await pig.is('idle');
  await expect(page).toHaveURL(/khryundel/);
});
