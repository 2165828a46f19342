// What a player sees when a file fails to come, or never answers.
import { expect } from '@igroteka/dev-kit/fixtures';
import {
  addressOf, button, GEM_PUZZLE, hasWon, MINESWEEPER, openMenuItem,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import { pixelAt } from './testing/pixels.ts';

const backupDialog = (page) => page.getByRole('dialog', { name: 'Резервная копия' });
const retry = (view) => view.getByRole('button', { name: /^Повторить( · Retry)?$/ });

/** Holds the first request for a file, and gives a way to let it through. */
async function hang(page, pattern) {
  let hold;
  const held = new Promise((resolve) => { hold = resolve; });
  await page.route(pattern, hold, { times: 1 });
  return { asked: () => held, release: async () => (await held).continue() };
}

/** Time moves only when the test says so. */
async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

test('a chunk that fails to load gives a message, and a retry that works', async ({ page }) => {
  await page.goto(addressOf(MINESWEEPER));
  await MINESWEEPER.move(page);
  await page.route('**/backup-dialog-*', (route) => route.abort());
  await openMenuItem(page, 'Резервная копия');
  await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
  await page.unrouteAll();
  const reloaded = page.waitForEvent('load').then(() => openMenuItem(page, 'Резервная копия'), () => {});
  await retry(page).click();
  await Promise.race([reloaded, backupDialog(page).waitFor()]);
  await expect(backupDialog(page)).toBeVisible();
  await MINESWEEPER.hasMoved(page);
});

for (const ending of ['it comes late', 'the player retries']) {
  test(`a chunk that hangs gets a sign, then a message, until ${ending}`, { tag: '@slow' }, async ({ page }) => {
    await page.clock.install();
    await page.goto(addressOf(MINESWEEPER));
    await MINESWEEPER.move(page);
    const chunk = await hang(page, '**/backup-dialog-*.js');
    await openMenuItem(page, 'Резервная копия');
    await expect(page.getByText('Загрузка…')).toBeVisible();
    await page.clock.fastForward(8000);
    await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
    await expect(page.getByText('Загрузка…')).toBeHidden();

    if (ending === 'it comes late') await chunk.release();
    else {
      await Promise.all([page.waitForEvent('load'), retry(page).click()]);
      await openMenuItem(page, 'Резервная копия');
    }
    await expect(backupDialog(page)).toBeVisible();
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
    const worker = await hang(page, '**/worker-*');
    await page.goto(address);
    await ask(page);
    await worker.asked();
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

  test('that hangs gives numbers and a sign, and is shown when it comes', async ({ page }) => {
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

for (const [part, pattern] of Object.entries({ words: '**/words-ru-*.js', script: '**/assets/index-*.js' })) {
  test(`an embed that cannot get its ${part} says so, and starts on a retry`, async ({ page, host, embed }) => {
    await page.route(pattern, (route) => route.abort());
    await host.open(embed(GEM_PUZZLE));
    await expect(frameOf(page).getByRole('alert')).toContainText('Игра не загрузилась');
    await page.unrouteAll();
    await retry(frameOf(page)).click();
    await expect(GEM_PUZZLE.hero(frameOf(page))).toBeVisible();
  });

  test(`a game that waits for its ${part} gives a sign, then a message, and starts if it can`, async ({ page }) => {
    await stopClock(page);
    const file = await hang(page, pattern);
    await page.goto(addressOf(GEM_PUZZLE), { waitUntil: 'commit' });
    await file.asked();
    await page.waitForFunction(() => document.body);
    await page.clock.runFor(2000);
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.clock.runFor(8000);
    await expect(page.getByRole('alert')).toContainText('Игра не загрузилась');
    await expect(retry(page)).toBeVisible();

    await page.clock.resume();
    await file.release();
    await expect(GEM_PUZZLE.hero(page)).toBeVisible();
    await expect(retry(page)).toBeHidden();
  });
}
