// An embed leaves its host's page still, quiet and free to scroll.
import { expect } from '@igroteka/dev-kit/fixtures';
import {
  GAMES, hasWon, KHRYUNDEL, MINESWEEPER, openMenuItem,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import { swipeUp } from './testing/touch.ts';

const SPACER = '<div style="height: 9000px"></div>';

const WATCH_HEIGHTS = `<script>
  window.heights = new Set();
  new ResizeObserver(([{ target }]) => heights.add(target.offsetHeight)).observe(document.querySelector('#box'));
</script>`;

for (const game of GAMES) {
  for (const width of [280, 375, 700, 1100]) {
    test(`${game.id} keeps one height at ${width} px, from before it loads to a remount`, { tag: width === 375 ? [] : '@slow' }, async ({ page, host, embed }) => {
      const warnings = [];
      page.on('console', (message) => warnings.push(message.text()));
      await host.open(`<div id="box" style="width: ${width}px">${embed(game)}</div>${WATCH_HEIGHTS}`);
      const frame = frameOf(page);
      await game.move(frame);
      await game.hasMoved(frame);
      if (game !== KHRYUNDEL) {
        await game.finish(frame);
        await hasWon(frame);
      }
      await page.locator('#box').evaluate((box) => box.append(box.lastElementChild));
      await expect.poll(() => host.heard('ready')).toHaveLength(2);
      await expect(game.hero(frame)).toBeVisible();
      expect(await page.evaluate('[...heights]')).toHaveLength(1);
      expect(warnings.filter((text) => text.includes('feature'))).toEqual([]);
    });
  }
}

test('in a frame that is partly off screen, a dialog opens in the part that is on it', { tag: '@slow' }, async ({ page, host, embed }) => {
  await page.setViewportSize({ width: 600, height: 360 });
  await host.open(embed(KHRYUNDEL) + SPACER);
  await expect(KHRYUNDEL.hero(frameOf(page))).toBeVisible();
  await page.evaluate('scrollTo(0, 370)');
  // A frame of another site learns of a scroll a little later.
  await expect.poll(async () => {
    await frameOf(page).locator('body').dispatchEvent('pointerdown');
    return frameOf(page).locator('html').getAttribute('style');
  }).toMatch(/--seen-top: 3\d\dpx/);
  await page.locator('igroteka-khryundel').evaluate((element) => element.newGame());
  await expect.poll(async () => {
    const { y, height } = await frameOf(page).getByRole('dialog').boundingBox();
    return y >= 0 && y + height <= 360;
  }).toBe(true);
  expect(await page.evaluate('scrollY')).toBe(370);
});

test('in a sidebar, no badge of the pig’s senses lies over its name', { tag: '@slow' }, async ({ page, host, embed }) => {
  await host.open(`<div style="width: 280px">${embed(KHRYUNDEL)}</div>`);
  await openMenuItem(frameOf(page), /^Что он чувствует/);
  const names = frameOf(page).getByRole('listitem').getByRole('heading');
  await expect(names.filter({ hasText: 'Уведомления' })).toBeVisible();
  const spilt = await names.evaluateAll((all) => all
    .filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent));
  expect(spilt).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test('a reader scrolls past a hard field that was never played on', { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(embed(MINESWEEPER, { level: 'hard' }) + SPACER);
    const field = frameOf(page).locator('[data-pans] .field-window');
    await field.hover();
    await swipeUp(page, field);
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  });

  test('once it is played on, a swipe pans a hard field, and scrolls the page at its edge', { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(embed(MINESWEEPER, { level: 'hard' }) + SPACER);
    const field = frameOf(page).locator('[data-pans] .field-window');
    await field.tap();
    await expect.poll(() => host.heard('start')).toHaveLength(1);
    const panned = () => field.evaluate(({ scrollTop }) => scrollTop);
    const before = await panned();
    await swipeUp(page, field);
    await expect.poll(panned).toBeGreaterThan(before);
    expect(await page.evaluate('scrollY')).toBe(0);
    await expect.poll(async () => {
      await swipeUp(page, field);
      return page.evaluate('scrollY');
    }).toBeGreaterThan(0);
  });

  test('a swipe over the volume leaves it, and a tap sets it', { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(embed(KHRYUNDEL) + SPACER);
    const volume = frameOf(page).getByRole('slider', { name: 'Громкость' });
    const openMenu = () => frameOf(page).getByRole('button', { name: 'Меню' }).tap();
    await openMenu();
    await volume.tap();
    await expect(volume).toHaveValue('50');
    await swipeUp(page, volume, 0.15);
    await expect(volume).toHaveValue('50');
    await page.reload();
    await openMenu();
    await expect(volume).toHaveValue('50');
  });
});
