import { recordSounds, SCREENS, setHidden } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, canBeSolved, centreOf, cheer, counter, dialog, drag, EXAMPLE, expectBoard, goal, MIXED,
  NEARLY, open, openRanked, openStatistics, press, readBoard, replay, restart, SHORTEST, stopClock,
  tile, tilesOf, touchAlong, turnOption,
} from './testing/puzzle.ts';

const mixedAfter = (moves) => replay(tilesOf(MIXED), moves);

test('a script draws a 4x4 board on an empty page, and every size deals fresh solvable boards', async ({ page, request }) => {
  expect(await (await request.get('/gem-puzzle/')).text()).toMatch(/<body>\s*<\/body>/);
  await open(page);
  expect(await readBoard(page)).toHaveLength(16);
  for (const size of [3, 4, 5, 6, 7, 8]) {
    await page.getByLabel('Размер поля').selectOption(String(size));
    const dealt = await readBoard(page);
    expect(dealt).toHaveLength(size * size);
    expect(canBeSolved(dealt)).toBe(true);
    expect(dealt).not.toEqual(goal(size));
  }
});

test('«Новая игра» deals again in the middle of a game and after a win', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: MIXED });
  await press(page, 'L');
  await button(page, 'Новая игра').click();
  await expect(counter(page)).toHaveText('0');
  expect(await readBoard(page)).not.toEqual(tilesOf(MIXED));

  await open(page, { board: NEARLY });
  await press(page, 'LLL');
  await button(page, 'Новая игра').click();
  await expect(cheer(page)).toBeHidden();
  await expect(page.getByRole('timer')).toHaveText('00:00');
});

test('a click slides a neighbour, pushes a line, and leaves other tiles alone', async ({ page }) => {
  await open(page, { board: MIXED });
  await tile(page, 12).click();
  await expect(counter(page)).toHaveText('0');
  await tile(page, 14).click();
  await expectBoard(page, mixedAfter('D'));
  await tile(page, 15).click();
  await expectBoard(page, mixedAfter('DLL'));
  await expect(counter(page)).toHaveText('3');
});

test('a tile is seen to slide, unless animation is off or motion is reduced', { tag: '@slow' }, async ({ page }) => {
  const halfway = (key) => page.evaluate((pressed) => {
    const moved = document.querySelector('[data-tile="7"]');
    document.getAnimations().forEach((animation) => animation.finish());
    const before = moved.getBoundingClientRect();
    window.dispatchEvent(new KeyboardEvent('keydown', { key: pressed }));
    moved.getAnimations().forEach((animation) => { animation.currentTime = 20; });
    return Math.abs(moved.getBoundingClientRect().x - before.x) / before.width;
  }, key);
  await open(page, { board: MIXED });
  const share = await halfway('ArrowLeft');
  expect(share).toBeGreaterThan(0.1);
  expect(share).toBeLessThan(0.9);

  await turnOption(page, 'Анимация', false);
  expect(await halfway('ArrowRight')).toBeCloseTo(1);
  await turnOption(page, 'Анимация', true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(async () => await halfway('ArrowLeft') + await halfway('ArrowRight')).toBeCloseTo(2);
});

test('a dragged line follows the mouse, and slides back if it is brought back', async ({ page }) => {
  await open(page, { board: MIXED });
  const [from, rest] = [await centreOf(page, 11), await tile(page, 7).boundingBox()];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x - 80, from.y + 5);
  expect((await tile(page, 7).boundingBox()).x).toBeCloseTo(rest.x - 80, 0);
  await page.mouse.move(from.x - 5, from.y);
  await page.mouse.up();
  await expectBoard(page, MIXED);

  await drag(page, 11, 10);
  await expectBoard(page, mixedAfter('LL'));
  await expect(counter(page)).toHaveText('2');
});

test('input faster than the animation is all played, each click where the tile is going to be', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: EXAMPLE });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function frozen(frames, timing) {
      return animate.call(this, frames, this.closest('.well') ? 1e7 : timing);
    };
  });
  const centres = await Promise.all(goal(3).map((_, cell) => centreOf(page, cell)));
  await press(page, SHORTEST.slice(0, 12));
  for (let made = 13; made <= SHORTEST.length; made += 1) {
    const { x, y } = centres[replay(tilesOf(EXAMPLE), SHORTEST.slice(0, made)).indexOf(0)];
    await page.mouse.click(x, y);
  }
  await expect(cheer(page)).toContainText('24 хода');
});

test('the clock runs from the first move to the last, and nothing moves after the win', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  await open(page, { board: NEARLY });
  const clock = page.getByRole('timer');
  await page.clock.runFor(5000);
  await expect(clock).toHaveText('00:00');
  await press(page, 'L');
  await page.clock.fastForward(125_000);
  await expect(clock).toHaveText('02:05');
  await press(page, 'LL');
  await expect(cheer(page)).toHaveText('Ура! Вы решили головоломку за 2:05 и 3 хода');

  await page.clock.runFor(5000);
  await press(page, 'RD');
  await tile(page, 12).click();
  await drag(page, 14, 15);
  await page.keyboard.press('Control+z');
  await expectBoard(page, goal(4));
  await expect(counter(page)).toHaveText('3');
  await expect(clock).toHaveText('02:05');
});

test('the cheer counts one move and five moves in good Russian, and in English', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: '1 2 3/4 5 6/7 0 8' });
  await press(page, 'L');
  await expect(cheer(page)).toHaveText('Ура! Вы решили головоломку за 0:00 и 1 ход');
  await open(page, { board: NEARLY });
  await press(page, 'LRLLL');
  await expect(cheer(page)).toHaveText(/ и 5 ходов$/);
  await button(page, 'EN: English').click();
  await expect(page.getByRole('heading', { name: /^Hooray! You solved the puzzle in \d:\d\d and 5 moves$/ })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('each move sounds until the switch is turned off, and a win has a tune of its own', async ({ page }) => {
  const sounds = await recordSounds(page);
  await open(page, { board: '1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15' });
  await press(page, 'U');
  await expect.poll(sounds).toHaveLength(1);
  await press(page, 'L');
  await expect.poll(sounds).toHaveLength(2);
  await button(page, 'Звук').click();
  await press(page, 'L');
  await button(page, 'Звук').click();
  await press(page, 'L');
  await expect.poll(async () => (await sounds()).map(({ seconds }) => seconds > 0.4))
    .toEqual([false, false, true]);
  expect((await sounds()).every(({ peak }) => peak > 0.01 && peak <= 1)).toBe(true);
});

test('undo takes back a whole push with its count, and redo returns it', async ({ page }) => {
  await open(page, { board: MIXED });
  await expect(button(page, 'Отменить')).toBeDisabled();
  await tile(page, 9).click();
  await press(page, 'D');
  await page.keyboard.press('Control+z');
  await button(page, 'Отменить').click();
  await expectBoard(page, MIXED);
  await expect(counter(page)).toHaveText('0');
  await button(page, 'Повторить ход').click();
  await expect(counter(page)).toHaveText('2');
  await page.keyboard.press('Control+y');
  await expectBoard(page, mixedAfter('LLD'));
  await expect(button(page, 'Повторить ход')).toBeHidden();
});

test('a pause, or a hidden tab, covers the board and stops the clock', async ({ page }) => {
  await stopClock(page);
  await open(page, { board: MIXED });
  await press(page, 'L');
  await page.clock.runFor(3000);
  await button(page, 'Пауза').click();
  await expect(tile(page, 1)).toBeHidden();
  await press(page, 'L');
  await page.clock.runFor(60_000);
  await button(page, 'Продолжить').click();
  await setHidden(page, true);
  await expect(tile(page, 1)).toBeHidden();
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toHaveText('00:04');
  await expectBoard(page, mixedAfter('L'));
});

test('a reload resumes the board, the clock, the count and the moves to undo', async ({ page }) => {
  await stopClock(page);
  await open(page, { board: MIXED });
  await press(page, 'LDR');
  await page.clock.runFor(7000);
  await page.reload();
  await expectBoard(page, mixedAfter('LDR'));
  await expect(page.getByRole('timer')).toHaveText('00:07');
  await expect(counter(page)).toHaveText('3');
  await button(page, 'Отменить').click();
  await expectBoard(page, mixedAfter('LD'));
});

test('a restart returns to the same shuffle, out of the running for records', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, NEARLY);
  await press(page, 'DL');
  await restart(page);
  await expectBoard(page, NEARLY);
  await expect(counter(page)).toHaveText('0');
  await press(page, 'LLL');
  await expect(page.getByText('Партия на готовом поле в рекорды не идёт')).toBeVisible();
  await openStatistics(page);
  await page.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Готовое поле' });
  await expect(page.getByRole('row', { name: 'Не для рекордов' })).toHaveCount(1);
});

test('after a size is picked with the mouse, the arrows move tiles and not the list', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  const list = page.getByLabel('Размер поля');
  await list.dispatchEvent('pointerdown');
  await list.focus();
  await list.selectOption('5');
  await press(page, 'UD');
  await expect(counter(page)).not.toHaveText('0');
  await expect(list).toHaveValue('5');
});

test('a bad address gets a notice and the default, and a link asks before it ends a game', async ({ page }) => {
  await open(page, { size: 9, picture: 'moon', board: '1 2 3/4 5 6/8 7 0' });
  await expect(page.getByRole('alert')).toContainText([/picture/, /нерешаем/, /size/]);
  expect(await readBoard(page)).toHaveLength(16);

  await open(page, { board: MIXED });
  await press(page, 'L');
  await open(page, { board: EXAMPLE });
  await dialog(page, 'Начать другую игру?').getByRole('button', { name: 'Отмена' }).click();
  await expectBoard(page, mixedAfter('L'));
});

test.describe('for speed-solvers', () => {
  test('hover control moves tiles with no click, and a click adds no move', { tag: '@slow' }, async ({ page }) => {
    await open(page, { board: MIXED });
    await turnOption(page, 'Ход наведением', true);
    for (const cell of [11, 3, 2]) {
      const { x, y } = await centreOf(page, cell);
      await page.mouse.move(x, y);
    }
    await page.mouse.down();
    await page.mouse.up();
    await expectBoard(page, mixedAfter('LLDDR'));
  });

  test('letter keys move, pause and deal in the Russian layout too, and can be turned off', { tag: '@slow' }, async ({ page }) => {
    const type = (key, code) => page.locator('body').dispatchEvent('keydown', { key, code });
    await open(page, { board: MIXED });
    for (const key of 'wa') await page.keyboard.press(key);
    await type('ы', 'KeyS');
    await type('в', 'KeyD');
    await expectBoard(page, mixedAfter('ULDR'));
    await type('з', 'KeyP');
    await expect(tile(page, 1)).toBeHidden();
    await page.keyboard.press('p');

    await turnOption(page, 'Клавиши WASD', false);
    for (const key of 'wn') await page.keyboard.press(key);
    await expectBoard(page, mixedAfter('ULDR'));
    await turnOption(page, 'Клавиши WASD', true);
    await page.keyboard.press('n');
    await expect(counter(page)).toHaveText('0');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: SCREENS.phone, hasTouch: true, isMobile: true });

  test('a tap, a drag and a swipe from anywhere each make one move', async ({ page }) => {
    await open(page, { board: MIXED });
    await tile(page, 7).tap();
    await expectBoard(page, mixedAfter('L'));
    await touchAlong(page, [6, 10]);
    await expectBoard(page, mixedAfter('LD'));
    await touchAlong(page, [12, 13]);
    await expectBoard(page, mixedAfter('LDR'));
    await expect(counter(page)).toHaveText('3');
  });

  test('with hover control, the gap follows one unbroken stroke of a finger', { tag: '@slow' }, async ({ page }) => {
    await open(page, { board: MIXED });
    await turnOption(page, 'Ход наведением', true);
    await touchAlong(page, [10, 11, 7, 6]);
    await expectBoard(page, mixedAfter('LLDR'));
  });
});
