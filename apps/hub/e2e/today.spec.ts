// The hub as today's page, and the offer to install.
import { expectAccessible } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { addStored, plantStored, readStored } from '@igroteka/dev-kit/storage';
import {
  addressOf, button, GAMES, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER,
} from './testing/games.ts';
import { sampleOf, VERSIONS } from './testing/samples.ts';

const DAY = 86_400_000;
const NOON = new Date(2027, 2, 10, 12).getTime();
const row = (page, { id }) => page.locator(`[data-game="${id}"]`);

const dailyWin = ({ id }, day, ranked = true) => [`igroteka:${id}:results:${day}`, {
  version: 1,
  data: {
    id: String(day), finishedAt: NOON + (day - 10) * DAY, won: true, ms: 78_000, category: 'daily', moves: 9, ranked, daily: `2027-03-${String(day).padStart(2, '0')}`,
  },
}];

async function expectFirstScreen(page) {
  for (const game of GAMES) await expect(row(page, game)).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
}

test('a first visitor sees all three games on a phone, and nothing is stored for them', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto('/');
  await expect(row(page, MINESWEEPER)).toContainText('не нужно угадывать');
  await expectFirstScreen(page);
  expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]))
    .toEqual([0, []]);
});

test('the hub reads the saves of every release, damaged ones too, and changes none', async ({ page }) => {
  for (const version of VERSIONS) {
    const samples = GAMES.map((game) => sampleOf(game, version));
    const all = (kind) => Object.assign({}, ...samples.map((sample) => sample[kind]));
    await page.clock.setSystemTime(samples[2].recordedAt);
    await plantStored(page, {
      slots: {
        ...all('slots'),
        'igroteka:gem-puzzle:preferences': '{"vers',
        'igroteka:khryundel:preferences': '{"version":1,"data":{"lang":"en","theme":"auto","sound":"on","volume":1}}',
      },
      entries: { ...all('entries'), 'igroteka:minesweeper:results:bad': { version: 1, data: 7 } },
    });
    const before = await readStored(page);
    await page.goto('/');
    await expect(row(page, KHRYUNDEL)).toContainText('is on holiday');
    await expect(row(page, MINESWEEPER)).toContainText('Today’s puzzle');
    const { slots, entries } = await readStored(page);
    const ofGames = Object.entries(slots).filter(([key]) => !key.startsWith('igroteka:hub:'));
    expect({ slots: Object.fromEntries(ofGames), entries }).toEqual(before);
  }
});

test('the hub shows marks, streaks and the pig, and follows the night', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install({ time: NOON });
  await page.goto('/');
  await row(page, KHRYUNDEL).click();
  await expect(KHRYUNDEL.hero(page)).toBeVisible();
  await addStored(page, {
    entries: Object.fromEntries([
      dailyWin(MINESWEEPER, 8), dailyWin(MINESWEEPER, 9, false),
      dailyWin(GEM_PUZZLE, 6), dailyWin(GEM_PUZZLE, 10),
    ]),
  });
  await page.goBack();
  await expect(row(page, MINESWEEPER)).toContainText(/ждёт\s+серия 2/);
  await expect(row(page, GEM_PUZZLE)).toContainText(/решена за\s1:18\s+серия 1/);
  await expect(row(page, GEM_PUZZLE).getByRole('img', { name: 'Звезда' })).toBeVisible();
  await expect(row(page, KHRYUNDEL)).toContainText('сладко спит');
  await expectFirstScreen(page);
  await expectAccessible(page);

  await page.clock.fastForward(DAY);
  await expect(page.getByRole('main')).toContainText('11 марта');
  await expect(row(page, GEM_PUZZLE)).toContainText(/ждёт\s+серия 1/);
  await expect(row(page, KHRYUNDEL)).toContainText('что-то откопал');
  await row(page, GEM_PUZZLE).getByRole('link', { name: 'Играть' }).click();
  await expect(page).toHaveURL(/gem-puzzle\/\?mode=daily/);
});

test('a game and the hub each offer installing once, on the third day of play', { tag: '@slow' }, async ({ page }) => {
  const allowInstalling = () => page.evaluate(() => window.dispatchEvent(Object.assign(
    new Event('beforeinstallprompt'),
    { prompt: async () => { window.isPrompted = true; } },
  )));
  const offers = [];

  async function noteOffer(name) {
    await page.clock.runFor(3000);
    if (await button(page, name).count() === 0) return offers.push(false);
    await button(page, name).click();
    return offers.push(await page.evaluate('isPrompted'));
  }

  await page.clock.install({ time: NOON });
  for (const day of [0, 1, 5, 6]) {
    await page.clock.setSystemTime(NOON + day * DAY);
    await page.goto(addressOf(GEM_PUZZLE), { waitUntil: 'networkidle' });
    await allowInstalling();
    await GEM_PUZZLE.move(page);
    await page.clock.runFor(3000);
    await expect(page.getByRole('alert')).toHaveCount(0);
    await GEM_PUZZLE.finish(page);
    await hasWon(page);
    await noteOffer('Установить');
    await page.goto('/', { waitUntil: 'networkidle' });
    await allowInstalling();
    await noteOffer('Добавить на главный экран');
  }
  expect(offers).toEqual([...Array(4).fill(false), true, true, false, false]);
});
