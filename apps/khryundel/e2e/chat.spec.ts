import { expectAccessible } from '@igroteka/dev-kit/checks';
import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { MICROPHONE_ALLOWED } from './testing/stand-ins.ts';

test.beforeEach(({ context }) => context.addInitScript(MICROPHONE_ALLOWED));

test('a child who cannot type gets a riddle and guesses it, though full mood ends each talk', { tag: '@slow' }, async ({ page, pig }) => {
  const says = page.locator('[data-says]');
  const phrases = page.getByRole('group', { name: 'Готовые фразы' }).getByRole('button');
  await pig.open();
  await pig.body.dblclick();
  await expect(phrases).toHaveText(['Привет!', 'Загадай загадку', 'Станцуй']);
  await pig.is('listening');
  await phrases.nth(1).dblclick();
  await pig.wait(20 * SECOND);
  await pig.is('idle');
  await expect(says).toContainText('Слушай загадку!');
  await phrases.first().click();
  await expect(says).toHaveText(/^(Правильно|А вот и нет)/);
  expect(await page.evaluate('[speech.starts, speech.live]')).toEqual([1, undefined]);
  await page.clock.resume();
  await expectAccessible(page);
});

test('typing goes on into the field when full mood ends the talk, and presses nothing', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await pig.body.click();
  await pig.type('привет');
  await pig.wait(SECOND);
  await pig.is('idle');
  await page.keyboard.type('расскажи сказку \n');
  await expect(pig.bubble).toContainText('Садись поудобнее');
  await expect(pig.field).toBeFocused();
  const opening = await pig.bubble.innerText();
  await pig.wait(11 * SECOND);
  await expect(pig.bubble).not.toHaveText(opening);
  await expect(pig.bubble).not.toHaveText('');
  expect(await page.evaluate('speech.starts')).toBe(1);
  await pig.wait(20 * SECOND);
  await expect(pig.field).toHaveCount(0);
});

test('he sings every verse of his song', { tag: '@slow' }, async ({ pig }) => {
  await pig.open({ mood: 50 });
  await pig.body.click();
  await pig.type('спой');
  await expect(pig.body).toHaveAttribute('data-motion', 'sing');
  await pig.wait(9 * SECOND, SECOND / 2);
  await expect(pig.bubble).toContainText('Хвост — крючком');
  await expect(pig.body).toHaveAttribute('data-motion', 'sing');
});

test('he takes a name that stays text, keeps it, and answers to it', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 50 });
  await pig.openPanel('Имя и отпуск');
  await page.getByRole('textbox', { name: 'Имя' }).fill('  <i>Борька ');
  await page.keyboard.press('Enter');
  await expect(pig.body).toHaveAccessibleName('Хрюндель по имени <i>Борька');
  await page.reload();
  await pig.body.click();
  await pig.type('<i>борька!');
  await expect(pig.bubble).toHaveText('<i>Борька — это я!');
});

test('above the keyboard of a 320 px phone, he is in sight and his words leave his face clear', { tag: '@slow' }, async ({ page, pig }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await pig.open({ mood: 50 });
  await pig.body.click();
  await pig.field.focus();
  await page.setViewportSize({ width: 320, height: 270 });
  await pig.type('мне страшно');
  await expect(pig.bubble).toContainText('взрослым');
  await page.clock.resume();
  for (const part of [pig.body, pig.bubble, pig.field]) {
    await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  await expect(async () => {
    const [body, words] = [await pig.body.boundingBox(), await pig.bubble.boundingBox()];
    expect(body.height).toBeGreaterThan(100);
    expect(words.y + words.height).toBeLessThan(body.y + body.height / 5);
  }).toPass();
});

test('where speech must first be asked for in a click, as on iOS, he still repeats a spoken phrase', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 50 });
  await page.evaluate(`{
    let unlocked = false;
    speechSynthesis.voices = [{ lang: 'ru-RU', localService: true }];
    speechSynthesis.speak = ({ text }) => {
      unlocked ||= window.event?.type === 'click';
      if (unlocked && text) speechSynthesis.spoken.push(text);
    };
  }`);
  await expect(page.locator('[data-find]')).toBeVisible();
  await pig.body.click();
  await expect.poll(() => page.evaluate('speech.live !== undefined')).toBe(true);
  await page.evaluate('speech.hear("привет")');
  await expect.poll(() => page.evaluate('speechSynthesis.spoken.at(-1)')).toBe('привет');
});
