// What a player sees when a file fails to come, or never answers.
import { expect } from '@igroteka/dev-kit/fixtures';
import {
  failScripts, FIRST_WORDS, holdScripts, LAZY_SCRIPTS, scriptWith, WORKER_SCRIPT,
} from '@igroteka/dev-kit/network';
import {
  addressOf, button, GEM_PUZZLE, hasWon, MINESWEEPER,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import { pixelAt } from './testing/pixels.ts';
import { beginGame, PLAYERS } from './testing/players.ts';

/** The script of the menu and its backup dialog. */
const MENU = scriptWith('main-menu');

const menu = (page) => page.getByRole('dialog', { name: 'Меню' });
const retry = (view) => view.getByRole('button', { name: /^Повторить( · Retry)?$/ });

/** Time moves only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('a feature that fails to load gives a message once it is needed, and a retry that works', async ({ page }) => {
  const { requested, release } = await failScripts(page, MENU);
  await page.goto(addressOf(MINESWEEPER));
  await MINESWEEPER.move(page);
  await requested;
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Меню').click();
  await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
  release();
  const reloaded = page.waitForEvent('load').then(() => button(page, 'Меню').click(), () => {});
  await retry(page).click();
  await Promise.race([reloaded, menu(page).waitFor()]);
  await expect(menu(page)).toBeVisible();
  await MINESWEEPER.hasMoved(page);
});

test('one feature’s success does not hide another’s failure', { tag: '@slow' }, async ({ page }) => {
  const others = await holdScripts(page, LAZY_SCRIPTS);
  await failScripts(page, MENU);
  await page.goto(`/${GEM_PUZZLE.id}/`);
  await button(page, 'Меню').click();
  await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
  await button(page, 'Рекорды').click();
  await expect(page.getByText('Загрузка…')).toBeVisible();
  others.release();
  await expect(page.getByRole('dialog', { name: 'Рекорды' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
  await expect(retry(page)).toBeVisible();
});

for (const player of PLAYERS) {
  test(`once the page of ${player.id} has been idle, a result card needs no network`, { tag: '@slow' }, async ({ page, context }) => {
    await beginGame(page, player);
    await page.waitForLoadState('networkidle');
    await context.setOffline(true);
    await player.win(page);
    await expect(page.getByText(/Новый рекорд|Первая победа/).first()).toBeVisible();
    await expect(button(page, 'Разбор партии')).toBeVisible();
  });
}

for (const ending of ['it comes late', 'the player retries']) {
  test(`a feature that hangs gets a sign, then a message, until ${ending}`, { tag: '@slow' }, async ({ page }) => {
    await page.clock.install();
    const { release } = await holdScripts(page, MENU, { times: 1 });
    await page.goto(addressOf(MINESWEEPER));
    await MINESWEEPER.move(page);
    await button(page, 'Меню').click();
    await expect(page.getByText('Загрузка…')).toBeVisible();
    await page.clock.fastForward(8000);
    await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
    await expect(page.getByText('Загрузка…')).toBeHidden();

    if (ending === 'it comes late') release();
    else {
      await Promise.all([page.waitForEvent('load'), retry(page).click()]);
      await button(page, 'Меню').click();
    }
    await expect(menu(page)).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await MINESWEEPER.hasMoved(page);
  });
}

const WORKER_JOBS = [
  {
    game: MINESWEEPER, ask: MINESWEEPER.move, answered: MINESWEEPER.hasMoved, address: '/minesweeper/',
  },
  {
    game: GEM_PUZZLE, ask: (page) => button(page, 'Собрать').click(), answered: hasWon, address: addressOf(GEM_PUZZLE),
  },
];

for (const {
  game, ask, answered, address,
} of WORKER_JOBS) {
  test(`a worker of ${game.id} that hangs gets a sign, then a message and a retry`, { tag: '@slow' }, async ({ page }) => {
    await page.clock.install();
    const worker = await holdScripts(page, WORKER_SCRIPT, { times: 1 });
    await page.goto(address);
    await ask(page);
    await worker.requested;
    await expect(page.getByText('Загрузка…')).toBeVisible();
    await page.clock.fastForward(8000);
    await expect(page.getByRole('alert')).toContainText('Расчёт задерживается');
    await expect(page.getByText('Загрузка…')).toBeHidden();
    await retry(page).click();
    await answered(page);
    await expect(retry(page)).toBeHidden();
  });
}

test.describe('a picture', () => {
  const ADDRESS = `${addressOf(GEM_PUZZLE)}&picture=reef`;
  const pictured = (page) => page.locator('.pictured');

  async function colourOfTile(page) {
    const { x, y, width } = await GEM_PUZZLE.hero(page).boundingBox();
    return pixelAt(page, Math.round(x + width / 2), Math.round(y + width / 2));
  }

  test('that fails gives numbers, a message and a retry', { tag: '@slow' }, async ({ page, context }) => {
    await page.route('**/reef-*', (route) => route.abort());
    await page.goto(ADDRESS);
    await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
    await expect(pictured(page)).toHaveCount(0);
    await expect(GEM_PUZZLE.hero(page)).toHaveText('1');
    // Another part that loads leaves the message standing.
    await button(page, 'Меню').click();
    await button(page.getByRole('dialog'), 'Закрыть').click();
    await page.unrouteAll();
    await retry(page).click();
    await expect(pictured(page)).toHaveCount(1);
    const unharmed = await context.newPage();
    await unharmed.goto(ADDRESS, { waitUntil: 'networkidle' });
    await expect.poll(() => colourOfTile(page)).toEqual(await colourOfTile(unharmed));
  });

  test('that hangs gives numbers and a sign, and is shown when it comes', { tag: '@slow' }, async ({ page }) => {
    let arrive;
    const arrival = new Promise((resolve) => { arrive = resolve; });
    await page.route('**/reef-*', (route) => arrival.then(() => route.continue()));
    await page.goto(ADDRESS, { waitUntil: 'commit' });
    await expect(page.getByText('Загрузка…')).toBeVisible();
    await expect(pictured(page)).toHaveCount(0);
    await GEM_PUZZLE.move(page);
    arrive();
    await expect(pictured(page)).toHaveCount(1);
    await GEM_PUZZLE.hasMoved(page);
  });
});

test('an embed that cannot get its words says so, and starts on a retry', async ({ page, host, embed }) => {
  const { release } = await failScripts(page, FIRST_WORDS);
  await host.open(embed(GEM_PUZZLE));
  await expect(frameOf(page).getByRole('alert')).toContainText('Игра не загрузилась');
  release();
  await retry(frameOf(page)).click();
  await expect(GEM_PUZZLE.hero(frameOf(page))).toBeVisible();
});

test('a game that waits for its words gives a sign, then a message, and starts if it can', { tag: '@slow' }, async ({ page }) => {
  await stopClock(page);
  const file = await holdScripts(page, FIRST_WORDS);
  await page.goto(addressOf(GEM_PUZZLE), { waitUntil: 'commit' });
  await file.requested;
  await page.waitForFunction(() => document.body);
  await page.clock.runFor(2000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.clock.runFor(8000);
  await expect(page.getByRole('alert')).toContainText('Игра не загрузилась');
  await expect(retry(page)).toBeVisible();

  await page.clock.resume();
  file.release();
  await expect(GEM_PUZZLE.hero(page)).toBeVisible();
  await expect(retry(page)).toBeHidden();
});
