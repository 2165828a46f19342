import { expectAccessible, expectOnScreen, setHidden } from '@igroteka/dev-kit/checks';
import { favouriteOf } from '../src/rules/keepsakes.ts';
import { SECOND } from '../src/rules/pet.ts';
import { expect, NOON, test } from './testing/pig.ts';
import { dragBy, keepsakesOf, middleOf } from './testing/play.ts';

const FOODS = { apple: 'Яблоко', carrot: 'Морковка', acorn: 'Жёлудь' };
const SIDEWAYS = { width: 568, height: 320 };

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

for (const by of ['mouse', 'touch'] as const) {
  test(`by ${by}: a piece is carried to his mouth, and a drag strokes him without starting a talk`, async ({ page, pig }) => {
    await pig.open({ satiety: 50, mood: 50 });
    const drag = await dragBy(page, by);
    const trough = await middleOf(pig.button('Угостить с руки'));
    await drag(trough, { x: trough.x, y: trough.y - 150 });
    await pig.wait(SECOND);
    await expect(page.locator('.piece')).toHaveCount(0);
    await pig.is('idle');
    await drag(trough, await middleOf(page.locator('[data-part="mouth"]')));
    await pig.wait(200);
    await pig.is('eating');
    await expect(pig.body).toHaveAttribute('data-motion', /munch|relish/);
    await pig.wait(11 * SECOND);
    await pig.is('idle');
    await pig.shows(56, 99, 50);

    const box = await pig.body.boundingBox();
    for (const [spot, across, down] of [['ears', 0.4, 0.2], ['back', 0.78, 0.72], ['belly', 0.45, 0.8]] as const) {
      const from = { x: box.x + box.width * across, y: box.y + box.height * down };
      await drag(from, { x: from.x + 14, y: from.y });
      await expect(pig.body).toHaveAttribute('data-motion', `stroke-${spot}`);
      await pig.is('playing');
    }
    await pig.wait(5 * SECOND);
    await pig.is('idle');
    await pig.body.click();
    await pig.is('listening');
  });
}

test('by keyboard: the arrows stroke him, and only one food is his favourite', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 50 });
  for (const [key, spot] of [['ArrowUp', 'ears'], ['ArrowLeft', 'back'], ['ArrowDown', 'belly']]) {
    await pig.body.press(key);
    await expect(pig.body).toHaveAttribute('data-motion', `stroke-${spot}`);
  }
  await pig.wait(SECOND);
  await pig.button('Угостить с руки').press('Enter');
  const favourite = favouriteOf({ pace: 'normal', bornAt: NOON });
  for (const food of Object.keys(FOODS)) {
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await pig.wait(SECOND);
    await expect(pig.bubble).toContainText(food === favourite ? /Мо. любим/ : 'угадай');
  }
  await page.keyboard.press('Escape');
  await expect(pig.button('Угостить с руки')).toBeFocused();
  await pig.openPanel('Альбом');
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${FOODS[favourite]}.*Дал себя погладить.*Поел с руки`, 's'));
});

test('a sleeping pig takes no food and plays no game, and says so', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ satiety: 50 });
  await pig.button('Погасить лампу').click();
  await pig.is('sleeping');
  await pig.button('Играть в мяч').click();
  await expect(pig.bubble).toHaveText(/Хр-р-р/);
  await pig.button('Угостить с руки').click();
  await pig.button('Жёлудь').click();
  await pig.wait(2 * SECOND, SECOND);
  await expect(page.locator('.piece, .game-field')).toHaveCount(0);
  await pig.is('sleeping');
});

test('the ball is hit back by a tap and by a key, and leaving keeps the score', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 50 });
  await pig.button('Играть в мяч').tap();
  await page.getByRole('application').tap({ position: { x: 195, y: 590 } });
  // 0.85 s out to him and 1.3 s back; the second exchange is 0.07 s quicker.
  await page.clock.runFor(2150);
  const ring = await middleOf(page.locator('[data-target]'));
  await page.touchscreen.tap(ring.x, ring.y);
  await expect(page.locator('[data-score]')).toHaveText('3');
  await page.clock.runFor(2080);
  const { x } = await middleOf(page.locator('[data-target]'));
  await page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight'][Math.floor(x / 130)]);
  await expect(page.locator('[data-score]')).toHaveText('6');
  await pig.is('playing');
  await setHidden(page, true);
  await expect(page.getByRole('application')).toHaveCount(0);
  expect((await keepsakesOf(page)).best).toEqual({ ball: 6, apples: 0 });
});

test('he is steered to the apples by pointer and by keys, and Escape brings him home', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({});
  await pig.button('Ловить яблоки').press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(700);
  await page.keyboard.up('ArrowLeft');
  const [left, apple] = [await middleOf(pig.body), await middleOf(page.locator('[data-drop="apple"]').first())];
  expect(left.x).toBeLessThan(70);
  await page.mouse.move(apple.x, 600);
  await page.clock.runFor(1400);
  await expect(page.locator('[data-score]')).toHaveText('1');
  await page.keyboard.press('Escape');
  await pig.is('idle');
  await expect(pig.button('Ловить яблоки')).toBeFocused();
  await expect(pig.button('Покормить')).toBeVisible();
});

test('on a phone held sideways, the score and the way out stand beside the field', { tag: '@slow' }, async ({ page, pig }) => {
  await page.setViewportSize(SIDEWAYS);
  await pig.open({});
  await pig.button('Ловить яблоки').click();
  await expect(page.locator('.game-bar')).toBeInViewport({ ratio: 1 });
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(600);
  const [body, bar] = [await middleOf(pig.body), await page.locator('.game-bar').boundingBox()];
  expect([body.x > 250, body.x < bar.x]).toEqual([true, true]);
  await page.locator('.game-bar').getByRole('button').tap();
  await pig.is('idle');
});

test('a whole round ends in a result, a best score and another go', { tag: '@slow' }, async ({ page, pig }) => {
  await pig.open({ mood: 40 });
  await pig.button('Ловить яблоки').click();
  await page.getByRole('application').click({ position: { x: 195, y: 600 } });
  await page.clock.runFor(31 * SECOND);
  await pig.is('idle');
  const score = Number(await page.locator('[data-score]').textContent());
  expect([score > 0, await pig.level('mood') > 40]).toEqual([true, true]);
  await expect(page.locator('.game-result')).toContainText('Новый рекорд!');
  await expect(pig.button('Ещё раз')).toBeFocused();
  await page.setViewportSize(SIDEWAYS);
  await expectOnScreen(page);
  await page.clock.resume();
  await expectAccessible(page);
  await pig.button('Ещё раз').click();
  await pig.is('playing');
  await expect(page.getByRole('img', { name: `Рекорд: ${score}` })).toBeVisible();
  await expectAccessible(page);
});
