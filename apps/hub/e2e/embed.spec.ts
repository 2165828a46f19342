import { recordSounds } from '@igroteka/dev-kit/checks';
import { expect } from '@igroteka/dev-kit/fixtures';
import { serve } from '@igroteka/dev-kit/server';
import {
  button, GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER, PUZZLES, queryOf,
} from './testing/games.ts';
import {
  frameOf, snippet, test, testWithoutStorage,
} from './testing/host.ts';
import { swipeUp } from './testing/touch.ts';

const SPACER = '<div style="height: 9000px"></div>';

for (const game of PUZZLES) {
  test(`${game.id} plays on another site, reports to it and obeys it`, async ({ page, host, embed }) => {
    await host.open(embed(game));
    const frame = frameOf(page);
    const element = page.locator(`igroteka-${game.id}`);
    await game.move(frame);
    await element.evaluate((node) => {
      node.setAttribute('lang', 'en');
      node.setAttribute('theme', 'dark');
      node.setAttribute('sound', 'off');
    });
    await expect(frame.getByRole('button', { name: 'Sound' })).toHaveAttribute('aria-pressed', 'false');
    await expect(frame.locator('html')).toHaveCSS('background-color', 'rgb(25, 26, 36)');
    await element.evaluate((node) => { node.lang = undefined; });
    await expect(element).not.toHaveAttribute('lang');
    await element.evaluate((node) => node.newGame());
    await button(frame, 'Вернуть партию').click();
    await game.hasMoved(frame);
    await game.finish(frame);
    await hasWon(frame);
    await expect.poll(() => page.evaluate('heard')).toMatchObject([
      { name: 'ready', game: game.id }, { name: 'start' }, { name: 'end', result: 'won', moves: 2 },
    ]);
    const entries = await page.evaluate('history.length');
    await button(frame, 'Разбор партии').click();
    await expect(button(frame, 'Закрыть разбор')).toBeVisible();
    expect(await page.evaluate('history.length')).toBe(entries);
    await button(frame, 'Закрыть разбор').click();
    await hasWon(frame);
    await element.evaluate((node) => node.newGame());
    await expect(frame.getByText('Ура!')).toHaveCount(0);
  });
}

for (const game of GAMES) {
  test(`${game.id} is as tall as its content, in a sidebar and in a column`, { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(`<div id="box">${embed(game, {})}</div>`);
    const frame = frameOf(page);
    const misfit = (selector) => frame.locator(selector).evaluate((node) => ({
      below: Math.round(window.innerHeight - node.getBoundingClientRect().bottom),
      beside: document.documentElement.scrollWidth - window.innerWidth,
    }));
    for (const width of [1100, 640, 280]) {
      await page.locator('#box').evaluate((box, px) => { box.style.width = `${px}px`; }, width);
      await expect.poll(() => frame.locator('html').evaluate(() => window.innerWidth)).toBe(width);
      await expect.poll(() => misfit('body')).toEqual({ below: expect.closeTo(0, -0.5), beside: 0 });
    }
    const { height } = await page.locator('iframe').boundingBox();
    await frame.getByRole('button', { name: 'Меню', exact: true }).click();
    await expect.poll(async () => (await misfit('dialog')).below).toBeGreaterThan(0);
    await page.keyboard.press('Escape');
    await expect.poll(async () => (await page.locator('iframe').boundingBox()).height).toBe(height);
  });
}

test('three games leave their host its focus, keys, scroll, silence and globals', { tag: '@slow' }, async ({ page, host, embed }) => {
  await recordSounds(page);
  const pageState = () => page.evaluate(() => [
    Object.keys(window).filter((name) => !/^\d+$/.test(name)),
    document.styleSheets.length + document.adoptedStyleSheets.length,
  ]);
  await host.open('');
  const before = await pageState();
  await host.open(`<input autofocus><div style="display: grid; grid: auto / repeat(3, 1fr)">
    ${GAMES.map((game) => `<div>${embed(game)}</div>`).join('')}</div>${SPACER}`);
  await expect.poll(() => host.heard('ready')).toHaveLength(3);
  await page.keyboard.type('wasd f');
  await expect(page.locator('input').first()).toHaveValue('wasd f');
  expect([await pageState(), await page.evaluate('scrollY')]).toEqual([before, 0]);
  expect(await Promise.all(page.frames().map((frame) => frame.evaluate('playedSounds.length')))).toEqual([0, 0, 0, 0]);
  for (const [index, game] of GAMES.entries()) {
    await page.evaluate('scrollTo(0, 0)');
    await game.hero(frameOf(page, index)).hover();
    await page.mouse.wheel(0, 120);
    await expect.poll(() => page.evaluate('scrollY')).toBe(120);
  }
  await page.evaluate('scrollTo(0, 0)');
  for (const [index, game] of GAMES.entries()) await game.move(frameOf(page, index));
  for (const [index, game] of GAMES.entries()) await game.hasMoved(frameOf(page, index));
});

test('one game twice keeps two saves, with its loader included twice', async ({ page, host, embed }) => {
  await host.open(`<div style="display: grid; grid: auto / 1fr 1fr">${['a', 'b']
    .map((save) => `<div>${embed(MINESWEEPER, { ...MINESWEEPER.attributes, save })}</div>`).join('')}</div>`);
  await MINESWEEPER.move(frameOf(page, 1));
  await MINESWEEPER.hasMoved(frameOf(page, 1));
  await expect.poll(() => host.heard('start')).toHaveLength(1);
  await page.reload();
  await MINESWEEPER.hasMoved(frameOf(page, 1));
  await expect(frameOf(page).locator('[data-cell="covered"]')).toHaveCount(25);
});

test('a game loads when scrolled to, and leaves nothing when removed', async ({ page, host, embed }) => {
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await host.open(SPACER + embed(GEM_PUZZLE));
  expect(requests.filter((path) => path.startsWith('/gem'))).toEqual(['/gem-puzzle/embed.js']);
  const element = page.locator('igroteka-gem-puzzle');
  await element.scrollIntoViewIfNeeded();
  await GEM_PUZZLE.move(frameOf(page));
  const client = await page.context().newCDPSession(page);
  const { result: { objectId } } = await client.send('Runtime.evaluate', { expression: 'window' });
  const listeners = async () => (await client.send('DOMDebugger.getEventListeners', { objectId }))
    .listeners.filter(({ type }) => type === 'message').length;
  const handle = await element.elementHandle();
  expect(await listeners()).toBe(1);
  await handle.evaluate((node) => node.remove());
  await expect.poll(async () => [await listeners(), page.frames().length]).toEqual([0, 1]);
  await handle.evaluate((node) => document.body.prepend(node));
  await page.evaluate('scrollTo(0, 0)');
  await GEM_PUZZLE.hasMoved(frameOf(page));
});

test('a changed attribute asks before it replaces a game in progress', async ({ page, host, embed }) => {
  await host.open(embed(GEM_PUZZLE, { ...GEM_PUZZLE.attributes, save: 'one' }));
  await GEM_PUZZLE.move(frameOf(page));
  await page.locator('igroteka-gem-puzzle').evaluate((node) => {
    node.removeAttribute('board');
    node.setAttribute('size', '5');
  });
  await frameOf(page).getByRole('button', { name: /^Да,/ }).click();
  await expect(frameOf(page).locator('[data-tile]')).toHaveCount(24);
});

test('a page that asks for another board leaves its focus and the game in progress alone', async ({ page, host, embed }) => {
  await host.open(embed(GEM_PUZZLE, { ...GEM_PUZZLE.attributes, save: 'one' }));
  await GEM_PUZZLE.move(frameOf(page));
  await host.open(`<input autofocus>${embed(GEM_PUZZLE, { size: 5, save: 'one' })}`);
  await expect(frameOf(page).getByRole('alert')).toContainText('Начать другую игру?');
  await GEM_PUZZLE.hasMoved(frameOf(page));
  await expect(page.locator('input')).toBeFocused();
});

test('a snippet still works after its game has moved to another origin', { tag: '@slow' }, async ({ page, host, site }) => {
  const old = await serve({ '/': ({ url }, response) => response.writeHead(301, { location: site.url + url }).end() });
  await host.open(snippet(`${old.url}/gem-puzzle/`, GEM_PUZZLE));
  await expect.poll(() => host.heard('ready')).toHaveLength(1);
  await page.locator('igroteka-gem-puzzle').evaluate((node) => node.setAttribute('lang', 'en'));
  await expect(frameOf(page).locator('html')).toHaveAttribute('lang', 'en');
  await old.close();
});

test('a host’s new game asks first over a living pig, and leaves the host its focus', async ({ page, host, embed }) => {
  await host.open(`<input autofocus>${embed(KHRYUNDEL)}`);
  await page.locator('igroteka-khryundel').evaluate((node) => node.newGame());
  await expect(frameOf(page).getByRole('dialog')).toContainText('Начать заново?');
  await page.keyboard.type('mine');
  await expect(page.locator('input')).toHaveValue('mine');
  await frameOf(page).getByRole('button', { name: /^Да,/ }).click();
  await expect.poll(() => host.heard('start')).toHaveLength(2);
});

test('messages from any other window are ignored, on both sides', async ({ page, host, embed }) => {
  await host.open(`${embed(MINESWEEPER)}<iframe name="other" srcdoc=""></iframe>`);
  const frame = page.locator('igroteka-minesweeper iframe').contentFrame();
  await MINESWEEPER.move(frame);
  const game = await (await page.locator('igroteka-minesweeper iframe').elementHandle()).contentFrame();
  await game.evaluate(() => {
    window.addEventListener('message', ({ source }) => source?.postMessage('', '*'), { once: true });
  });
  await page.evaluate(() => { window.game = document.querySelector('igroteka-minesweeper').shadowRoot.firstChild.contentWindow; });
  await page.frame('other').evaluate(() => new Promise((resolve) => {
    window.addEventListener('message', resolve);
    window.parent.postMessage({ igroteka: 'event', name: 'end', detail: {} }, '*');
    window.parent.game.postMessage({ igroteka: 'newGame' }, '*');
  }));
  await MINESWEEPER.hasMoved(frame);
  expect(await host.heard('end')).toEqual([]);
});

test('a plain iframe plays too, also a sandboxed one', { tag: '@slow' }, async ({ page, host, site }) => {
  const src = `${site.url}/gem-puzzle/${queryOf(GEM_PUZZLE)}`;
  await host.open(['', 'sandbox="allow-scripts"'].map((more) => `<iframe src="${src}" width="400" height="640" ${more}></iframe>`).join(''));
  for (const frame of [frameOf(page, 0), frameOf(page, 1)]) {
    await GEM_PUZZLE.move(frame);
    await GEM_PUZZLE.finish(frame);
    await hasWon(frame);
  }
});

test('the pig has his permissions, sleeps off screen and calls his host', async ({ page, host, embed }) => {
  await page.clock.install();
  await host.open(embed(KHRYUNDEL, { pace: 'fast' }) + SPACER);
  const pig = KHRYUNDEL.hero(frameOf(page));
  await expect(pig).toHaveAttribute('data-activity', 'idle');
  expect(await pig.evaluate(() => document.featurePolicy.allowsFeature('microphone'))).toBe(true);
  await page.evaluate('scrollTo(0, 5000)');
  await expect(pig).toHaveAttribute('data-activity', 'sleeping');
  await page.clock.fastForward(110_000);
  await expect.poll(() => host.heard('call')).toContainEqual(expect.objectContaining({ need: 'satiety' }));
  await page.clock.fastForward(60_000);
  await expect.poll(() => host.heard('end')).toMatchObject([{ result: 'died' }]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 800 } });

  for (const game of GAMES) {
    test(`a swipe over ${game.id} scrolls the host, and is no move`, { tag: '@slow' }, async ({ page, host, embed }) => {
      await host.open(embed(game) + SPACER);
      const hero = game === GEM_PUZZLE ? frameOf(page).locator('[data-tile="5"]') : game.hero(frameOf(page));
      await hero.hover();
      await swipeUp(page, hero);
      await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
      if (game !== KHRYUNDEL) expect(await host.heard('start')).toEqual([]);
    });
  }

  test('a drag on a movable tile is the game’s', { tag: '@slow' }, async ({ page, host, embed }) => {
    await host.open(embed(GEM_PUZZLE, { board: '1 2 3/4 5 0/7 8 6' }) + SPACER);
    const tile = frameOf(page).locator('[data-tile="6"]');
    await tile.hover();
    await swipeUp(page, tile);
    await hasWon(frameOf(page));
    expect(await page.evaluate('scrollY')).toBe(0);
  });
});

testWithoutStorage('where the browser blocks the host’s storage too, each game plays and offers its own tab', async ({
  page, context, host, embed, site,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('', 'SecurityError'); },
  }));
  for (const game of GAMES) {
    await host.open(embed(game));
    await game.move(frameOf(page));
    await game.hasMoved(frameOf(page));
    await expect(frameOf(page).getByRole('alert')).toHaveText([/Хранилище браузера недоступно/]);
  }
  const opened = context.waitForEvent('page');
  await frameOf(page).getByRole('alert').getByRole('button', { name: 'Открыть в своей вкладке' }).click();
  await expect(await opened).toHaveURL(`${site.url}/khryundel/index.html`);
});
