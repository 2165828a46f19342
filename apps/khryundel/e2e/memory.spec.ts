import { expectAccessible } from '@igroteka/dev-kit/checks';
import { DAY, SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

test('he keeps a first name once it is confirmed, and nothing else, until the menu erases it', async ({ page, pig }) => {
  await pig.open({ mood: 20 });
  await pig.body.click();
  await pig.type('меня зовут Варя Иванова');
  await expect(pig.bubble).toContainText('тебя зовут Варя?');
  expect(await stored(page)).not.toContain('Варя');
  await pig.type('да');
  await expect(pig.bubble).toContainText('Запомнил');
  expect((await stored(page)).match(/Варя|Иванова/g)).toEqual(['Варя']);
  await page.reload();
  await pig.openPanel('Имя и отпуск');
  await page.getByRole('group', { name: 'Ваше имя' }).getByRole('button', { name: 'Стереть' }).click();
  await expect(page.getByRole('dialog')).toContainText('Пока ничего');
  expect(await stored(page)).not.toContain('Варя');
});

test('on her birthday he greets her by name and congratulates her', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 20 });
  await pig.body.click();
  for (const phrase of ['меня зовут Варя', 'у меня завтра день рождения']) {
    await pig.type(phrase);
    await expect(pig.bubble).toContainText('Я верно');
    await pig.type('да');
    await expect(pig.bubble).toContainText('Запомнил');
  }
  const now = await page.evaluate(() => Date.now());
  await page.goto('about:blank');
  await page.clock.setSystemTime(now + DAY);
  await page.goBack();
  await pig.is('sleeping');
  await pig.wakes();
  await expect(pig.bubble).toContainText(', Варя!');
  await expect(pig.bubble).not.toContainText('не было');
  await expect(async () => {
    await pig.wait(2 * SECOND, SECOND);
    expect(await pig.bubble.allInnerTexts()).toEqual([expect.stringContaining('С днём рождения, Варя!')]);
  }).toPass({ intervals: [0] });
  await pig.openPanel('Имя и отпуск');
  await page.clock.resume();
  await expectAccessible(page);
});

test('he tells of his find, and starts a game when he is asked to', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 20 });
  await pig.body.click();
  await pig.type('что ты сегодня нашёл?');
  await expect(pig.bubble).toContainText('подкову');
  await pig.type('давай ловить яблоки');
  await expect(page.locator('[data-game="apples"]')).toBeVisible();
  await expect(pig.field).toHaveCount(0);
});
