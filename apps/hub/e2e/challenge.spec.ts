// Two friends in browsers of their own, who pass each other nothing but messages.
import { expect, watchFaults } from '@igroteka/dev-kit/fixtures';
import { linkForFriend, linkIn, sentMessage } from '@igroteka/dev-kit/messages';
import * as sliding from '../../gem-puzzle/e2e/testing/puzzle.ts';
import { solve } from '../../gem-puzzle/src/solver/index.ts';
import * as mines from '../../minesweeper/e2e/testing/field.ts';
import {
  addressOf, button, GEM_PUZZLE, hasWon, MINESWEEPER, openMenuItem,
} from './testing/games.ts';
import { frameOf, test } from './testing/host.ts';
import {
  arrive, beginGame, friendsReplay, pasteText, PLAYERS, pressByKeys, restore, SLIDER, SWEEPER,
} from './testing/players.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const SUNDAY = new Date('2027-03-07T12:00');
const NICKNAME = '<b>Лиса</b>';

const rivalLane = (page) => page.locator('[role="progressbar"][data-rival]');
const score = (page) => page.locator('.duel-score');

/** Each presses a button, digs a cell and slides tiles. */
const HANDS = {
  touch: {
    options: PHONE,
    press: (page, name) => button(page, name).tap(),
    dig: (page, index) => mines.cell(page, index).tap(),
    async slide(page, moves) {
      const well = await page.locator('.well').boundingBox();
      let board = await sliding.readBoard(page);
      for (const move of moves) {
        board = sliding.replay(board, move);
        const [row, column] = [Math.floor(board.indexOf(0) / 3), board.indexOf(0) % 3];
        const along = (start, place) => start + (well.width * (place + 0.5)) / 3;
        await page.touchscreen.tap(along(well.x, column), along(well.y, row));
      }
    },
  },
  keyboard: {
    options: {},
    press: (page, name) => pressByKeys(page, button(page, name)),
    async dig(page, index) {
      const keys = ['Control+Home', ...Array(Math.floor(index / 5)).fill('ArrowDown'), ...Array(index % 5).fill('ArrowRight')];
      for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
    },
    slide: sliding.press,
  },
};

/** Each goes a part of the way to the win. */
const STEPS = {
  async minesweeper(page, hand) {
    const covered = await mines.indexesOf(page, '[data-cell="covered"]');
    const layout = covered.length < 25 && await mines.savedLayout(page);
    // The middle cell opens nine, and with 15 mines that leaves one to dig.
    const safe = layout ? covered.find((index) => !layout[index]) : 12;
    await hand.dig(page, safe);
    await expect(mines.cell(page, safe)).toHaveAttribute('data-cell', /\d/);
  },
  'gem-puzzle': async (page, hand) => {
    const { moves } = await solve(await sliding.readBoard(page));
    await hand.slide(page, moves.slice(0, -1) || moves);
  },
};

const isSolved = {
  minesweeper: async (page) => (await mines.indexesOf(page, '[data-cell="covered"]')).length === 0,
  'gem-puzzle': async (page) => String(await sliding.readBoard(page)) === String(sliding.goal(3)),
};

for (const [id, query] of [['minesweeper', 'level=5x5x15&logic=classic'], ['gem-puzzle', 'size=3']]) {
  for (const [way, hand] of Object.entries(HANDS)) {
    test(`${id}: a best of three by ${way}`, { tag: '@slow' }, async ({ browser, baseURL }) => {
      const [fox, hare] = await Promise.all([1, 2].map(async (seed) => {
        const context = await browser.newContext({ ...hand.options, baseURL, reducedMotion: 'reduce' });
        const page = await context.newPage();
        await page.addInitScript(`sessionStorage.draw ??= ${seed * 7654321}`);
        await mines.seedChance(page);
        await page.addInitScript('{ const now = performance.now.bind(performance); window.skipped = 0; performance.now = () => now() + skipped; }');
        return Object.assign(page, { faults: await watchFaults(context) });
      }));
      /** The player who is to lose a round takes an hour over each step. */
      async function win(page, isSlow) {
        while (!await isSolved[id](page)) {
          if (isSlow) await page.evaluate('skipped += 3_600_000');
          await STEPS[id](page, hand);
        }
        await hasWon(page);
      }
      async function pass(from, name, to) {
        const link = linkIn(await sentMessage(from, () => hand.press(from, name)));
        expect(link.length).toBeLessThanOrEqual(500);
        await to.goto('/blank');
        await to.goto(link);
        return link;
      }
      async function round(first, second, loser, expected) {
        await win(first, first === loser);
        await pass(first, 'Бросить вызов', second);
        await hand.press(second, 'Принять вызов');
        await expect(rivalLane(second)).toBeVisible();
        await win(second, second === loser);
        await expect(score(second)).toContainText(expected.toReversed().join(' : '));
        await pass(second, 'Отправить ответ', first);
        await expect(score(first)).toContainText(expected.join(' : '));
      }

      await fox.goto(`/${id}/?${query}`);
      await expect(fox.getByRole('grid')).toBeVisible();
      await round(fox, hare, hare, [1, 0]);
      await fox.reload();
      await expect(score(fox)).toContainText('1 : 0');
      await hand.press(fox, 'Реванш');
      await round(fox, hare, fox, [1, 1]);
      await hand.press(hare, 'Реванш');
      await round(hare, fox, fox, [2, 1]);
      expect([...fox.faults, ...hare.faults]).toEqual([]);
    });
  }
}

async function challengeFrom(page, game) {
  await page.goto(`${addressOf(game)}&save=sender`);
  await game.move(page);
  await game.finish(page);
  return linkIn(await sentMessage(page, () => button(page, 'Бросить вызов').click()));
}

test('a challenge, whole or cut, leaves the friend\'s own game and records alone', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const link = await challengeFrom(page, GEM_PUZZLE);
  await beginGame(page, SLIDER);
  const own = await SLIDER.read(page);
  await pasteText(page, link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('оборвана');
  await pasteText(page, `Обгонишь? (${link}).`);
  await button(page, 'Принять вызов').click();
  await GEM_PUZZLE.move(page);
  await page.reload();
  await expect(rivalLane(page)).toBeVisible();
  await GEM_PUZZLE.finish(page);
  await expect(button(page, 'Отправить ответ')).toBeVisible();
  await restore(page).click();
  await expect.poll(() => SLIDER.read(page)).toEqual(own);
  await SLIDER.win(page);
  await expect(page.getByText('Первая победа на этом уровне')).toBeVisible();
});

test('a loss is answered under a nickname that stays text, with no share sheet or clipboard', { tag: '@slow' }, async ({ page }) => {
  await page.addInitScript('delete Navigator.prototype.share; delete Navigator.prototype.clipboard');
  await page.goto(await challengeFrom(page, MINESWEEPER));
  await expect(page.locator('[data-cell="covered"]')).toHaveCount(25);
  await button(page, 'Принять вызов').click();
  await MINESWEEPER.hasMoved(page);
  await mines.lose(page);
  await openMenuItem(page, 'Поделиться');
  await page.getByLabel('Ваше имя для друзей').fill(NICKNAME);
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Отправить ответ').click();
  await page.goto(linkIn(await page.getByRole('textbox').inputValue()).replace('#', '?save=sender#'));
  await expect(page.getByRole('heading', { name: `${NICKNAME} отвечает` })).toBeVisible();
  await expect(page.locator('.duel')).toContainText(/1 : 0.*поражение/s);
});

test('a minimal embed shows the lanes of a race, and sends its answer', { tag: '@slow' }, async ({ page, host, embed }) => {
  await page.addInitScript('delete Navigator.prototype.share; delete Navigator.prototype.clipboard');
  const [, challenge] = (await challengeFrom(page, GEM_PUZZLE)).split('#challenge=');
  await host.open(embed(GEM_PUZZLE, { challenge, controls: 'minimal' }));
  const frame = frameOf(page);
  await button(frame, 'Принять вызов').click();
  await expect(rivalLane(frame)).toBeVisible();
  await GEM_PUZZLE.move(frame);
  await GEM_PUZZLE.finish(frame);
  await button(frame, 'Отправить ответ').click();
  await expect(frame.getByRole('textbox')).toHaveValue(/^Мой ответ.*#challenge=/s);
});

test('a challenge from an embed leads to the game\'s own address', { tag: '@slow' }, async ({
  page, host, embed, baseURL,
}) => {
  await page.addInitScript('delete Navigator.prototype.share; delete Navigator.prototype.clipboard');
  await host.open(embed(GEM_PUZZLE));
  const frame = frameOf(page);
  await GEM_PUZZLE.move(frame);
  await GEM_PUZZLE.finish(frame);
  await button(frame, 'Бросить вызов').click();
  const link = linkIn(await frame.getByRole('textbox').inputValue());
  expect([new URL(link).origin, new URL(link).search]).toEqual([new URL(baseURL).origin, '']);
  await page.goto(link);
  await expect(button(page, 'Принять вызов')).toBeVisible();
});

for (const player of PLAYERS) {
  test(`${player.id}: a challenge on a Sunday's board earns its star`, { tag: '@slow' }, async ({ page, browser, baseURL }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.clock.setFixedTime(SUNDAY);
    await arrive(page, player, '?mode=daily');
    await player.begin(page);
    await player.win(page);
    const friend = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
    await friend.clock.setFixedTime(SUNDAY);
    await friend.goto(linkIn(await sentMessage(page, () => button(page, 'Бросить вызов').click())));
    await button(friend, 'Принять вызов').click();
    await expect(rivalLane(friend)).toBeVisible();
    await expect(friend.locator('.pictured')).toHaveCount(player === SLIDER ? 1 : 0);
    await player.win(friend);
    await expect(friend.getByText('Задача дня решена · серия 1').last()).toBeVisible();
    for (const each of [page, friend]) {
      await openMenuItem(each, 'Задача дня');
      await expect(each.getByRole('dialog').locator('[data-mark="gold"]')).toHaveCount(1);
    }
    await friend.close();
  });
}

test('a friend who has solved the day already answers with that game', { tag: '@slow' }, async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-08T12:00'));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const save of ['friend', 'sender']) {
    await arrive(page, SLIDER, `?mode=daily&save=${save}`);
    await SLIDER.win(page);
  }
  await page.goto(await linkForFriend(page, 'Бросить вызов'));
  await page.goto(await linkForFriend(page, 'Отправить ответ', 'sender'));
  await expect(page.locator('.duel')).toBeVisible();
  await expect(page.locator('.duel')).not.toContainText('вторая попытка');
});

test('a replay link opens at the start, and offers the board before the replay', { tag: '@slow' }, async ({ page }) => {
  await page.goto(await friendsReplay(page, SWEEPER));
  await expect(page.getByRole('slider')).toHaveValue('0');
  await expect(page.locator('[data-cell="covered"]')).toHaveCount(256);
  await button(page, 'Сыграть самому').click();
  await SWEEPER.begin(page);
  await SWEEPER.win(page);
  await button(page, 'Смотреть').click();
  await expect(page.getByRole('slider')).toHaveValue('0');
});
