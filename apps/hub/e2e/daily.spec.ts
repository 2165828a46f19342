// The daily boards as a habit: the calendar, marks, streaks, the next morning and links to a date.
import { join } from 'node:path';
import { expectAccessible, SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { linkIn, sentMessage } from '@igroteka/dev-kit/messages';
import { serve } from '@igroteka/dev-kit/server';
import { addStored, plantStored } from '@igroteka/dev-kit/storage';
import { addDays } from '@igroteka/game-core/calendar';
import * as sliding from '../../gem-puzzle/e2e/testing/puzzle.ts';
import { lose, savedLayout } from '../../minesweeper/e2e/testing/field.ts';
import {
  button, GEM_PUZZLE, hasWon, MINESWEEPER,
} from './testing/games.ts';
import {
  arrive, beginGame, lookAtDaily, PLAYERS, pressByKeys, restore, SLIDER, SWEEPER, wayHome,
} from './testing/players.ts';

const DAILY = '?mode=daily';
const MONDAY = '2027-03-08';
const SLOW = { tag: '@slow' };

test.use({ timezoneId: 'Asia/Vladivostok', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.install({ time: new Date(`${MONDAY}T00:30+10:00`) }));

const day = (page, date) => page.locator(`[data-day="${date}"]`);
const morningOf = (page, date) => page.clock.setSystemTime(new Date(`${date}T08:00+10:00`));

async function solve(page, player, address = DAILY) {
  await arrive(page, player, address);
  await player.begin(page);
  await player.win(page);
}

async function expectCalendar(page, marks, streak) {
  const calendar = await lookAtDaily(page);
  for (const [date, mark] of Object.entries(marks)) await expect(day(page, date)).toHaveAttribute('data-mark', mark);
  await expect(calendar.streak).toHaveAttribute('data-streak', String(streak));
  await page.keyboard.press('Escape');
}

/** Results as the second release stored them. */
const keepOldResults = (page, { id }, days) => addStored(page, {
  entries: Object.fromEntries(Object.entries(days).map(([daily, ranked]) => [`igroteka:${id}:results:${daily}`, {
    version: 2,
    data: {
      id: daily, daily, ranked, won: true, category: 'daily', ms: 60_000, moves: 50, finishedAt: Date.parse(daily),
    },
  }])),
});

test('help asks once and leaves a tick, and «Собрать» earns nothing even if it is stopped', async ({ page }) => {
  await arrive(page, SLIDER, DAILY);
  await button(page, 'Подсказка').click();
  await button(page, 'Отмена').click();
  await expect(page.locator('.table-tag')).toHaveText('Задача дня');
  await button(page, 'Подсказка').click();
  await page.getByRole('button', { name: /^Да/ }).click();
  await expect(page.locator('.table-tag')).toContainText('Не для рекордов');
  const dealt = await SLIDER.read(page);
  await button(page, 'Собрать').click();
  await expect.poll(() => SLIDER.read(page)).not.toEqual(dealt);
  await page.reload();
  await SLIDER.win(page);
  await expectCalendar(page, { [MONDAY]: 'none' }, 0);
  await button(page, 'Играть ещё раз').click();
  await expect.poll(() => SLIDER.read(page)).toEqual(dealt);
  await SLIDER.win(page);
  await expectCalendar(page, { [MONDAY]: 'solved' }, 1);
});

test('a link to the daily board asks nothing, and the game that it displaced is still there after it', async ({ page }) => {
  await beginGame(page, SWEEPER);
  const own = await SWEEPER.read(page);
  await solve(page, SWEEPER);
  await restore(page).click();
  await expect.poll(() => SWEEPER.read(page)).toEqual(own);
});

for (const player of PLAYERS) {
  test(`${player.id}: old results count, a win is shared by its date, and the morning invites`, SLOW, async ({ page }) => {
    await arrive(page, player);
    await keepOldResults(page, player, { '2027-03-06': false, '2027-03-07': true });
    await solve(page, player);
    await expectCalendar(page, { '2027-03-06': 'solved', '2027-03-07': 'gold', [MONDAY]: 'gold' }, 3);
    await expect(page.locator('.other-puzzle')).toHaveCount(0);
    const line = '8 марта 2027 · ★ с первой попытки · серия: 3 дня';
    expect(await sentMessage(page, () => button(page, 'Бросить вызов').click())).toContain(line);
    const message = await sentMessage(page, () => button(page, 'Поделиться').click());
    expect(message.split('\n').slice(1)).toEqual([line, expect.stringContaining(`${DAILY}&date=${MONDAY}`)]);

    await morningOf(page, '2027-03-09');
    await expect(page.getByText('Новая задача дня ждёт')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Ура!' })).toHaveCount(0);
    await button(page, 'Играть').click();
    await expect(player.choice(page)).toHaveText(/^9 мар/);
    await player.begin(page);
    await player.win(page);
    await morningOf(page, '2027-03-16');
    await expect(page.locator('.invitation')).toContainText(/4\s*лучшая серия/);
    await page.goto(linkIn(message).replace(MONDAY, '2027-03-09'));
    await expect(player.choice(page)).toHaveText(/^9 мар/);
    await expect(button(page, 'Подсказка')).toBeVisible();
  });

  test(`${player.id}: a game in progress is untouched by the morning, and keeps the streak a day late`, SLOW, async ({ page }) => {
    await arrive(page, player, DAILY);
    await player.begin(page);
    const board = await player.read(page);
    await morningOf(page, '2027-03-09');
    await arrive(page, player, '');
    await expect.poll(() => player.read(page)).toEqual(board);
    await player.win(page);
    await expectCalendar(page, { [MONDAY]: 'gold', '2027-03-09': 'none' }, 1);
    await solve(page, player, `${DAILY}&date=2027-03-01`);
    await expect(page.getByText(/обычно по понедельникам/i)).toContainText('Для серии уже поздно');
    await expectCalendar(page, { '2027-03-01': 'gold' }, 1);
  });
}

test('on the whole site, a win leads to the other puzzle’s board', SLOW, async ({ page }) => {
  const server = await serve({ '/games/': join(ROOT, 'dist/site') });
  await page.goto(`${server.url}/games/gem-puzzle/${DAILY}`);
  await expect(page.getByRole('grid')).toBeVisible();
  await SLIDER.win(page);
  await page.getByRole('link', { name: 'Сапёр: задача дня' }).click();
  await expect(page).toHaveURL(`${server.url}/games/minesweeper/${DAILY}`);
  await expect(SWEEPER.choice(page)).toHaveText(/^8 мар/);
  await server.close();
});

test('a bad or future date gets a notice and today', SLOW, async ({ page }) => {
  for (const [date, why] of [['2027-02-30', 'Нужна дата'], ['2027-03-09', 'ещё не наступил']]) {
    await arrive(page, SWEEPER, `${DAILY}&date=${date}`);
    await expect(page.getByRole('alert').filter({ hasText: why })).toBeVisible();
    await expect(SWEEPER.choice(page)).toHaveText(/^8 мар/);
  }
});

test('the keys move among days, and a solve after a loss completes the week with a tick', SLOW, async ({ page }) => {
  await arrive(page, SWEEPER);
  await keepOldResults(page, SWEEPER, Object.fromEntries([2, 3, 4, 5, 6, 7].map((date) => [`2027-03-0${date}`, true])));
  const { dialog } = await lookAtDaily(page);
  await expect(day(page, '2027-03-09')).toBeDisabled();
  for (const [key, date] of [['ArrowRight', MONDAY], ['ArrowUp', '2027-03-01'], ['ArrowLeft', '2027-02-28'], ['ArrowRight', '2027-03-01']]) {
    await page.keyboard.press(key);
    await expect(day(page, date)).toBeFocused();
  }
  await button(dialog, 'Играть').press('Enter');
  await expect(SWEEPER.choice(page)).toHaveText(/^1 мар/);
  await SWEEPER.begin(page);
  await lose(page);
  await expect(page.getByText('День не потерян')).toBeVisible();
  await lookAtDaily(page);
  await expect(day(page, '2027-03-01')).toHaveAccessibleName(/можно получить галочку/);
  await page.keyboard.press('Escape');
  await button(page, 'То же поле').click();
  await SWEEPER.begin(page);
  await SWEEPER.win(page);
  await hasWon(page);
  await expect(page.getByText('Вся неделя решена!')).toBeVisible();
  await lookAtDaily(page);
  await expect(page.getByRole('group', { name: 'Вся неделя решена' }).locator('[data-mark="solved"]')).toHaveText('1');
});

test('the last day of a month fills it, and the smallest phone shows the whole calendar', SLOW, async ({ page }) => {
  // May 2027 takes six rows.
  await morningOf(page, '2027-05-31');
  await page.setViewportSize(SCREENS.small);
  await arrive(page, SLIDER);
  const earlier = Array.from({ length: 30 }, (_, at) => [addDays('2027-05-01', at), at % 3 > 0]);
  await keepOldResults(page, SLIDER, Object.fromEntries(earlier));
  await solve(page, SLIDER);
  await expect(page.getByText('Весь месяц решён!')).toBeVisible();
  await page.reload();
  const { dialog, streak } = await lookAtDaily(page);
  await expect(dialog.getByRole('img', { name: 'Весь месяц решён' })).toBeVisible();
  await expect(dialog.getByRole('group', { name: 'Вся неделя решена' })).toHaveCount(4);
  await expect(streak).toHaveText('31');
  for (const size of [SCREENS.small, SCREENS.sideways]) {
    await page.setViewportSize(size);
    await expect.poll(() => dialog.locator('.dialog-body')
      .evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  }
  await expectAccessible(page);
});

/** Games of the second release, one move from the win, on boards that no date has now. */
const OLD_GAMES = [
  [MINESWEEPER, 2, [0, 0, 24], {
    width: 5, height: 5, mines: 1, mode: 'fair', layout: 'CAAAA', start: 24,
  }],
  [GEM_PUZZLE, 3, [0, 0, 7], { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], ranked: true }],
];

for (const [game, version, events, deal] of OLD_GAMES) {
  test(`${game.id}: a game on an older release's daily board is finished, and earns its star`, SLOW, async ({ page }) => {
    const data = {
      id: 'old', log: { deal: { ...deal, daily: MONDAY }, events }, elapsed: 30_000, playedAt: Date.parse(`${MONDAY}T00:10+10:00`),
    };
    await plantStored(page, { slots: { [`igroteka:${game.id}:game`]: JSON.stringify({ version, data }) } });
    await page.goto(`/${game.id}/${DAILY}`);
    await game.hasMoved(page);
    await game.finish(page);
    await hasWon(page);
    await expectCalendar(page, { [MONDAY]: 'gold' }, 1);
  });
}

test('yesterday’s game loses no time to the night, or to a slow link to today’s board', SLOW, async ({ page }) => {
  await arrive(page, SLIDER, DAILY);
  await SLIDER.begin(page);
  await page.goto('/blank');
  await morningOf(page, '2027-03-09');
  await page.route('**/assets/dialogs-*.js', async (route) => {
    await page.clock.fastForward('10:00');
    await route.continue();
  });
  await arrive(page, SLIDER, DAILY);
  await lookAtDaily(page);
  await day(page, MONDAY).click();
  await button(page, 'Играть дальше').click();
  await expect(SLIDER.choice(page)).toHaveText(/^8 мар/);
  await expect(page.getByRole('timer')).toHaveText(/^00:/);
});

const WIN_BY_KEYS = {
  async minesweeper(page) {
    const layout = await savedLayout(page);
    const cell = (index) => page.locator(`[data-index="${index}"]`);
    await expect(page.locator('[data-mark="safe"]')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.locator('[data-cell="0"]').first()).toBeVisible();
    await page.keyboard.press('Control+Home');
    // Monday's field is 8 cells wide.
    for (const [index, isMine] of layout.entries()) {
      if (!isMine && await cell(index).getAttribute('data-cell') === 'covered') await page.keyboard.press('Enter');
      if (await page.locator('.result').count()) return;
      for (const key of index % 8 < 7 ? ['ArrowRight'] : ['ArrowDown', 'Home']) await page.keyboard.press(key);
    }
  },
  'gem-puzzle': async (page) => sliding.press(page, await wayHome(page)),
};

for (const player of PLAYERS) {
  test(`${player.id}: a day is chosen, won and followed by the next, by keyboard alone`, SLOW, async ({ page }) => {
    await arrive(page, player);
    await pressByKeys(page, page.getByRole('button', { name: /^Задача дня/ }));
    await expect(day(page, MONDAY)).toBeFocused();
    await page.keyboard.press('ArrowUp');
    await pressByKeys(page, button(page, 'Играть'));
    await expect(player.choice(page)).toHaveText(/^1 мар/);
    await WIN_BY_KEYS[player.id](page);
    await expect(page.locator('.week .gold')).toHaveCount(1);
    await morningOf(page, '2027-03-09');
    await pressByKeys(page, button(page, 'Играть'));
    await expect(player.choice(page)).toHaveText(/^9 мар/);
  });
}
