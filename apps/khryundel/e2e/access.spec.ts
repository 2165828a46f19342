import { expectAccessible, expectOnScreen, SCREENS } from '@igroteka/dev-kit/checks';
import { SECOND } from '../src/rules/pet.ts';
import { expect, test } from './testing/pig.ts';
import { seedFinds } from './testing/play.ts';

/** Reaches a control by Tab alone, and sees that its focus is drawn. */
function keyboardOn(page, pig) {
  async function tabTo(target) {
    await expect(async () => {
      await page.keyboard.press('Tab');
      expect(await target.evaluate((node) => node === document.activeElement)).toBe(true);
    }).toPass({ intervals: [0], timeout: 30_000 });
    await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  }
  async function press(name) {
    await tabTo(pig.button(name));
    await page.keyboard.press('Enter');
  }
  return { tabTo, press };
}

test('a whole life can be played by keyboard alone, with the focus always in sight', { tag: '@slow' }, async ({ page, pig }) => {
  const { tabTo, press } = keyboardOn(page, pig);
  await pig.open({ pace: 'fast', satiety: 75, mood: 50 });
  await press('Покормить');
  await pig.is('eating');
  await pig.wait(8 * SECOND);
  await press('Хрюндель');
  await tabTo(pig.field);
  await page.keyboard.type('Привет\n');
  await expect(pig.bubble).toContainText('Привет-привет! Хрю!');
  await page.keyboard.press('Escape');
  await expect(pig.button('Поговорить')).toBeFocused();
  await press('Меню');
  await expect(page.getByRole('dialog')).toBeVisible();
  await press('Новая игра');
  await expect(pig.button('Да, начать заново')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(pig.button('Меню')).toBeFocused();
  await press('Погасить лампу');
  await pig.is('sleeping');
  await pig.wait(150 * SECOND);
  await pig.is('dead');
  await expect(pig.body).toBeFocused();
  await press('Новая игра');
  await pig.is('idle');
});

test('the find, the chest, the microphone, help, his memories and a restart need only the keyboard', { tag: '@slow' }, async ({ page, context, pig }) => {
  const { tabTo, press } = keyboardOn(page, pig);
  await seedFinds(context, 2);
  await pig.open({ mood: 20 });
  await press('Находка: Дудочка');
  await expect(pig.bubble).toContainText('Дудочка!');
  await press('Игрушки');
  await press('Ромашка');
  await expect(pig.button('Ромашка')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(pig.button('Игрушки')).toBeFocused();

  await press('Поговорить');
  await press('Без микрофона');
  await tabTo(pig.field);
  for (const [phrase, answer] of [['меня зовут Варя', 'Варя?'], ['да', 'Запомнил'], ['у нас горит дом', '112']]) {
    await page.keyboard.type(`${phrase}\n`);
    await expect(page.locator('[data-says]')).toContainText(answer);
  }
  await press('Понятно');
  await expect(page.locator('.help-card')).toHaveCount(0);
  await press('Закончить');

  await press('Меню');
  await press('Имя и отпуск. Что он помнит');
  await press('Стереть');
  await expect(page.getByRole('dialog')).toContainText('Пока ничего');
  await page.keyboard.press('Escape');
  await press('Меню');
  await press('Новая игра');
  await press('Да, начать заново');
  await press('Вернуть Хрюнделя');
  await expect(pig.bubble).toContainText('Я снова с тобой');
  await expect(pig.body).toBeFocused();
});

test('the accessibility tree tells his needs, his words and his end', async ({ page, pig }) => {
  const announced = page.locator('body > [aria-live]');
  await pig.open({ pace: 'fast', satiety: 35, mood: 60 });
  await pig.wait(10 * SECOND);
  await expect(announced).toHaveText('Животик урчит…');
  await expect(page.locator('body')).toMatchAriaSnapshot(`
    - banner:
      - meter "Сытость"
      - meter "Энергия"
      - meter "Настроение"
      - text: /голоден/
    - button "Хрюндель"
    - button "Погасить лампу"
    - main:
      - text: /Это пробный поросёнок/
      - button "К настоящему"
      - button "Покормить"
      - button "Поговорить"
      - button "Игрушки"`);
  await pig.button('Покормить').click();
  await expect(announced).toHaveText('Ням-ням!');
  await pig.wait(180 * SECOND);
  await expect(announced).toHaveText(/^Хрюндель стал ангелом\. Вы дружили 2 минуты\. Ему не хватило/);
  await expect(page.getByRole('heading', { name: 'Хрюндель стал ангелом' })).toBeVisible();
});

test('the first screen passes axe, and has every function on every screen', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await expectOnScreen(page);
    for (const name of ['Меню', 'Покормить', 'Поговорить', 'Игрушки']) {
      await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 1 });
    }
  }
  await page.clock.resume();
  await expectAccessible(page);
});

test('nothing leaves a small phone held sideways, from his birth to his death', { tag: '@slow' }, async ({ page, pig }) => {
  async function fits() {
    await expectOnScreen(page);
    // The question about the microphone takes the place of the meters.
    const cards = page.locator('.panel:visible:not([data-asks-consent] > .meters)');
    for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
  }
  await page.setViewportSize({ width: 568, height: 320 });
  await pig.open({ pace: 'fast', mood: 50 });
  await fits();
  await pig.button('Поговорить').click();
  await expect(page.getByRole('status')).toContainText('спроси взрослого');
  await pig.type('Жили-были три поросёнка. '.repeat(5));
  await fits();
  await pig.button('Погасить лампу').click();
  await pig.is('sleeping');
  await fits();
  await pig.wait(160 * SECOND);
  await pig.is('dead');
  await fits();
});

test('the menu explains how to play, with the controls', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open();
  await pig.openPanel('Как играть');
  await expect(page.getByRole('dialog')).toContainText(/два показателя.*Покормить.*шнурок.*Tab.*Enter/s);
  await page.keyboard.press('Escape');
  await expect(pig.button('Меню')).toBeFocused();
});
