// What a browser does to a page for its reader: translating it, darkening it, and correcting a tap.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { without } from '../../khryundel/e2e/testing/stand-ins.ts';
import {
  addressOf, button, cell, GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER, openMenuItem, PUZZLES,
} from './testing/games.ts';
import { pixelAt } from './testing/pixels.ts';

/** As Chrome's translator: each text node, now or later, becomes `<font>` elements. */
const translate = (page) => page.evaluate(() => {
  function replaceTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((each) => !each.parentElement.closest('font, textarea, svg'))) {
      const [outer, inner] = [0, 1].map(() => document.createElement('font'));
      inner.textContent = text.data;
      outer.append(inner);
      text.replaceWith(outer);
    }
  }
  replaceTexts();
  new MutationObserver(replaceTexts).observe(document.body, { childList: true, subtree: true });
});

async function openTranslated(page, game, address = addressOf(game)) {
  await page.clock.install();
  await page.goto(address);
  await expect(game.hero(page)).toBeVisible();
  await translate(page);
}

test('translated, Minesweeper keeps its clock and hints, and its numbers can be pressed', { tag: '@slow' }, async ({ page }) => {
  await openTranslated(page, MINESWEEPER);
  await MINESWEEPER.move(page);
  await page.clock.fastForward(100_000);
  await expect(page.getByRole('timer')).toHaveText(/^1\d\d$/);
  await page.keyboard.press('h');
  const hint = page.getByRole('region', { name: 'Подсказка' });
  await expect(hint.locator('p font').first()).toBeVisible();
  const first = await hint.locator('p').first().textContent();
  await page.keyboard.press('h');
  await expect(hint.locator('p').first()).not.toContainText(first);
  await page.keyboard.press('Escape');
  await cell(page, 1).click({ button: 'right' });
  await cell(page, 5).locator('font font').click();
  await hasWon(page);
});

test('translated, the sliding puzzle keeps its clock, and can be won', { tag: '@slow' }, async ({ page }) => {
  await openTranslated(page, GEM_PUZZLE);
  await GEM_PUZZLE.move(page);
  await page.clock.fastForward(100_000);
  await expect(page.getByRole('timer')).toHaveText(/^0?1:4\d$/);
  await GEM_PUZZLE.finish(page);
  await hasWon(page);
});

test('translated, the pig says new things', async ({ page }) => {
  await page.addInitScript(without(['SpeechRecognition', 'webkitSpeechRecognition']));
  await openTranslated(page, KHRYUNDEL);
  const says = page.locator('[data-says]');
  await expect(says).toHaveText(/\S/);
  const greeting = await says.textContent();
  await KHRYUNDEL.hero(page).press('Enter');
  await expect(says).not.toContainText(greeting);
});

test('translated, the hub can still change its language', { tag: '@slow' }, async ({ page }) => {
  await page.goto('/?lang=en');
  await expect(page.getByText('Minesweeper').first()).toBeVisible();
  await translate(page);
  await page.getByRole('button', { name: /^(RU|Русский)/ }).click();
  await expect(page.getByText('Сапёр').first()).toBeVisible();
});

test('every page turns Dark Reader off', async ({ request }) => {
  for (const path of ['/', ...GAMES.map(({ id }) => `/${id}/`)]) {
    expect(await (await request.get(path)).text()).toContain('<meta name="darkreader-lock">');
  }
});

test('auto-dark leaves the light theme as it is', { tag: '@slow' }, async ({ page }) => {
  // It comes with a preference for dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${addressOf(GEM_PUZZLE)}&theme=light`);
  await expect(GEM_PUZZLE.hero(page)).toBeVisible();
  const before = await pixelAt(page, 1, 1);
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect(await pixelAt(page, 1, 1)).toEqual(before);
});

for (const game of PUZZLES) {
  test(`${game.id} can hide its clock until the game ends`, { tag: '@slow' }, async ({ page }) => {
    await page.clock.install();
    await page.goto(addressOf(game));
    await openMenuItem(page, 'Настройки');
    await page.getByRole('switch', { name: 'Скрыть время' }).click();
    await page.reload();
    await game.move(page);
    await page.clock.fastForward(42_000);
    await expect(page.getByRole('timer')).toBeHidden();
    await game.finish(page);
    await hasWon(page);
    await expect(page.locator('.outcome')).toContainText(/4\d|5\d/);
    await expect(page.getByRole('timer')).toBeVisible();
  });
}

test('a click that is moved to a button beside the finger counts, unless the button is new', async ({ page }) => {
  await page.goto(addressOf(MINESWEEPER));
  /** The finger comes down just above the button, and Safari gives the click to the button. */
  const tapBeside = (isNew) => button(page, 'Меню').evaluate((menu, appearsLate) => {
    const { x, y, width } = menu.getBoundingClientRect();
    const press = {
      bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y - 2, pointerType: 'touch', isPrimary: true,
    };
    menu.toggleAttribute('hidden', appearsLate);
    menu.parentElement.dispatchEvent(new PointerEvent('pointerdown', press));
    menu.toggleAttribute('hidden', false);
    menu.parentElement.dispatchEvent(new PointerEvent('pointerup', press));
    return menu.dispatchEvent(new PointerEvent('click', { ...press, detail: 1 }));
  }, isNew);
  expect(await tapBeside(true)).toBe(false);
  expect(await tapBeside(false)).toBe(true);
  await expect(page.getByRole('dialog')).toBeVisible();
});
