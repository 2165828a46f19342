import { setHidden } from '@igroteka/dev-kit/checks';
import { DAY, HOUR, SECOND } from '../src/rules/pet.ts';
import { expect, NOON, test } from './testing/pig.ts';

test('on his first day he says once how long he can stay alone', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  const said = new Set();
  async function listen() {
    said.clear();
    for (let step = 0; step < 10; step += 1) {
      await pig.wait(3 * SECOND);
      said.add(await page.evaluate(() => document.querySelector('[data-says]')?.textContent));
    }
    return [...said].join();
  }
  expect(await listen()).toMatch(/до четырёх дней.*в меню отпуск/);
  await page.reload();
  expect(await listen()).not.toContain('отпуск');
});

test('at fast pace the captions are true of the real pig, who still calls', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 12 });
  await pig.choose('Быстрый темп');
  await pig.openPanel('Имя и отпуск');
  await page.getByRole('switch', { name: /Только для пробного/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.locator('.pace')).toContainText('У настоящего время идёт');
  await page.clock.fastForward(2 * HOUR);
  await expect(page.locator('.pace')).toContainText('настоящий уже зовёт');
  await expect(page).toHaveTitle(/Я проголодался/);
});

test('a backup brings him back alive, and strikes his death from the album', async ({ page, pig }) => {
  await pig.open({ age: 3 * DAY });
  await pig.openPanel('Резервная копия');
  const [file] = await Promise.all([page.waitForEvent('download'), pig.button('Сохранить в файл').click()]);
  await page.clock.setSystemTime(NOON + 9 * DAY);
  await page.reload();
  await pig.is('dead');
  await pig.openPanel('Резервная копия');
  await page.getByLabel(/из файла/).setInputFiles(await file.path());
  await page.clock.resume();
  await page.getByRole('button', { name: /^Да/ }).click();
  await pig.is('idle');
  await page.reload();
  await pig.openPanel('Альбом');
  await expect(page.getByRole('dialog')).toContainText(/ему 3\sдня/);
  await expect(page.locator('ul.album')).toHaveCount(0);
});

test('a clock put right costs nothing; a late return saves him; a later one shows his death once', { tag: '@slow' }, async ({ page, pig }) => {
  async function returnAt(time) {
    await setHidden(page, true);
    await page.clock.setSystemTime(time);
    await page.reload();
    await pig.wakes();
  }
  await pig.open({ satiety: 1, mood: 20 });
  await returnAt(NOON - 365 * DAY);
  await returnAt(NOON + 5 * SECOND);
  await pig.shows(1, 100, 20);
  await returnAt(NOON + 19.7 * HOUR);
  await expect(pig.bubble).toContainText('Скорее покорми');
  await pig.wait(55 * SECOND);
  await pig.is('idle');
  await returnAt(NOON + 5 * DAY);
  await pig.is('dead');
  await expect(pig.body).toHaveAttribute('data-motion', 'die');
  await page.reload();
  await pig.is('dead');
  await expect(pig.body).not.toHaveAttribute('data-motion', 'die');
});
