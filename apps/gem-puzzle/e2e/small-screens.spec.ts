import { expectOnScreen } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import {
  button, EXAMPLE, hinted, open, openRanked, ROUNDABOUT, rush, stopClock, turnOption,
} from './testing/puzzle.ts';

const SHORT_SCREENS = [[320, 568], [390, 664], [568, 320], [667, 375]];

/** On each short screen these are whole in view, and the cards have nothing left to scroll to. */
async function expectInView(page, ...parts) {
  for (const [width, height] of SHORT_SCREENS) {
    await page.setViewportSize({ width, height });
    await test.step(`${width}x${height}`, async () => {
      await expect.poll(() => page.locator('.aside').evaluate((aside) => aside.scrollHeight - aside.clientHeight)).toBeLessThan(2);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  }
}

test('short screens show the whole win card, and the review’s way to the worst move', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, EXAMPLE);
  await rush(page, ROUNDABOUT);
  await expectInView(page, page.getByText(/^Первая победа/), button(page, 'Новая игра'));
  await button(page, 'Разбор партии').click();
  await expect(page.getByText(/^У вас/)).toBeVisible();
  await expectInView(page, button(page, 'Показать'));
});

test('short screens say that a hint is being sought, and then give it', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  const { release } = await holdScripts(page, WORKER_SCRIPT);
  await open(page, { board: EXAMPLE, picture: 'space' });
  await button(page, 'Подсказка').click();
  await expectInView(page, page.getByText('Ищу путь…'));
  release();
  await expect(hinted(page)).toBeVisible();
  await expectInView(page, page.locator('.hint-line b'), button(page, 'Подсказка'));
});

test('a speed solver’s figures crowd nothing out of a short screen or a low window', { tag: '@slow' }, async ({ page }) => {
  await openRanked(page, EXAMPLE);
  await turnOption(page, 'Точные результаты', true);
  await expectInView(page, button(page, 'Собрать'));
  await rush(page, ROUNDABOUT);
  await expect(page.getByRole('button', { name: /^Сессия/ })).toBeVisible();
  for (const height of [560, 760]) {
    await page.setViewportSize({ width: 1024, height });
    await expect(page.getByRole('group', { name: 'Сплиты' })).toBeInViewport({ ratio: 0.99 });
    await expectOnScreen(page);
  }
});
