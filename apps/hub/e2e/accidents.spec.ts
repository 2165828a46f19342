// No game is lost, and no press misfires, by accident. Each kind is tried on both puzzles.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, LAZY_SCRIPTS, WORKER_SCRIPT } from '@igroteka/dev-kit/network';
import { DOUBLE_PRESS_MS } from '@igroteka/ui-kit/page/press-guard';
import { readBoard } from '../../gem-puzzle/e2e/testing/puzzle.ts';
import {
  BOARDS, cell, centreOf, hintCard, indexesOf, LOST, picture, play, savedLayout,
} from '../../minesweeper/e2e/testing/field.ts';
import { button, openMenuItem, openStatistics } from './testing/games.ts';
import {
  arrive, beginGame, friendsReplay, leaveReview, pasteText, PLAYERS, restore, resume, sharedLink,
  SLIDER, SWEEPER,
} from './testing/players.ts';

const clock = (page) => page.getByRole('timer');
const spokenSeconds = async (page) => (await clock(page).textContent()).split(':')
  .reduce((sum, part) => sum * 60 + Number(part), 0);

/** Two presses on one spot, a tenth of a second apart by their stamps, however busy the machine. */
async function pressTwice(page, target, between) {
  // An earlier press on that spot must not count as the first.
  await page.waitForTimeout(DOUBLE_PRESS_MS);
  const box = await target.boundingBox();
  const client = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const click = async (clickCount) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await client.send('Input.dispatchMouseEvent', {
        type, clickCount, button: 'left', x: box.x + box.width / 2, y: box.y + box.height / 2, timestamp: start + clickCount / 10,
      });
    }
  };
  await click(1);
  await between();
  await click(2);
}

for (const player of PLAYERS) {
  test.describe(player.id, () => {
    test('help that loads late does not land on the next game', async ({ page }) => {
      const { requested, release } = await holdScripts(page, LAZY_SCRIPTS);
      await beginGame(page, player);
      await button(page, 'Подсказка').click();
      await requested;
      await button(page, 'Новая игра').click();
      release();
      await openStatistics(page);
      await page.getByRole('dialog', { name: 'Статистика' }).press('Escape');
      await expect(resume(page)).toBeHidden();
      await expect(page.locator('.with-card')).toHaveCount(0);
    });

    test('a replaced game returns with its clock and its ranking, also after a reload', async ({ page }) => {
      await page.clock.install();
      await beginGame(page, player);
      await page.clock.fastForward(100_000);
      const board = await player.read(page);
      for (const replace of [
        () => button(page, 'Новая игра').click(),
        () => page.keyboard.press('F2'),
        () => player.chooseAnother(page).then(() => page.reload()),
      ]) {
        await replace();
        await restore(page).click();
        await expect.poll(() => player.read(page)).toEqual(board);
        await expect(restore(page)).toBeHidden();
      }
      expect(await spokenSeconds(page)).toBeGreaterThanOrEqual(100);
      await player.win(page);
      await expect(page.getByText(/Новый рекорд|Первая победа/).first()).toBeVisible();

      await page.keyboard.press('F2');
      await player.begin(page);
      await page.keyboard.press('F2');
      await expect(restore(page)).toBeVisible();
      await player.begin(page);
      await expect(restore(page)).toBeHidden();
    });

    test('a pause holds through a reload and a review; the menu pauses; «Продолжить» is one press', async ({ page }) => {
      const link = await friendsReplay(page, player);
      await beginGame(page, player);
      const board = await player.read(page);
      await button(page, 'Меню').click();
      await expect(resume(page)).toBeAttached();
      // The pause must end with Escape itself, or a move in the same frame is lost.
      const escape = await page.getByRole('dialog').evaluateHandle((menu) => ({
        textAfter: new Promise((resolve) => {
          menu.addEventListener('cancel', () => resolve(document.body.textContent));
        }),
      }));
      await page.keyboard.press('Escape');
      expect(await escape.evaluate(({ textAfter }) => textAfter)).not.toContain('Продолжить');
      await expect(resume(page)).toBeHidden();

      await button(page, 'Пауза').click();
      await page.reload();
      await expect(resume(page)).toBeVisible();
      await pasteText(page, link);
      await leaveReview(page).click();
      await pressTwice(page, resume(page), () => expect(resume(page)).toBeHidden());
      expect(await player.read(page)).toEqual(board);
    });

    test('in a friend’s replay the controls act on that game, and Back leaves it', { tag: '@slow' }, async ({ page }) => {
      const link = await friendsReplay(page, player);
      await arrive(page, player);
      await player.chooseAnother(page);
      await player.begin(page);
      const board = await player.read(page);
      await pasteText(page, link);
      await expect(leaveReview(page)).toBeVisible();
      expect(await sharedLink(page)).toBe(link);

      await page.getByRole('slider', { name: 'Шкала партии' }).click({ position: { x: 3, y: 8 } });
      const playing = page.getByRole('button', { name: /^(Воспроизвести|Пауза)$/ });
      await expect(playing).toHaveAccessibleName('Воспроизвести');
      const position = await player.read(page);
      await page.keyboard.press('Space');
      await expect.poll(() => player.read(page)).not.toEqual(position);

      await page.goBack();
      await expect(leaveReview(page)).toBeHidden();
      await expect.poll(() => player.read(page)).toEqual(board);

      await pasteText(page, link);
      await button(page, 'Сыграть отсюда').click();
      await restore(page).click();
      await expect.poll(() => player.read(page)).toEqual(board);
      await player.win(page);
      await expect(page.getByText('в рекорды не идёт')).toBeHidden();
    });

    test('a game key works after a click on any button', { tag: '@slow' }, async ({ page }) => {
      await beginGame(page, player);
      await button(page, 'Звук').click();
      await page.keyboard.press('p');
      await expect(resume(page)).toBeVisible();
      await page.keyboard.press('Space');
      await expect(resume(page)).toBeHidden();
      await expect(button(page, 'Звук')).toHaveAttribute('aria-pressed', 'false');
    });

    test('«Открыть» forgets its last error', { tag: '@slow' }, async ({ page }) => {
      await arrive(page, player);
      await openMenuItem(page, 'Открыть');
      await page.getByRole('textbox').fill('ерунда');
      await button(page.getByRole('dialog'), 'Открыть').click();
      await expect(page.getByRole('alert')).toBeVisible();
      await page.keyboard.press('Escape');
      await openMenuItem(page, 'Открыть');
      await expect(page.getByRole('textbox')).toBeVisible();
      await expect(page.getByRole('alert')).toBeHidden();
    });
  });
}

test('a list of sizes that was opened and closed leaves the arrows to the tiles', { tag: '@slow' }, async ({ page }) => {
  await beginGame(page, SLIDER);
  const board = await readBoard(page);
  await page.getByRole('combobox').click();
  await page.keyboard.press('Escape');
  await page.keyboard.press(board.indexOf(0) < 5 ? 'ArrowUp' : 'ArrowDown');
  await expect.poll(() => readBoard(page)).not.toEqual(board);
  await expect(SLIDER.choice(page)).toHaveText(SLIDER.chosen);
});

test('«Научи меня», then «Пауза» before it has loaded, keeps the pause', async ({ page }) => {
  const { requested, release } = await holdScripts(page, LAZY_SCRIPTS);
  await beginGame(page, SLIDER);
  // Its key is the one way to ask for it before its code has arrived.
  await page.keyboard.press('t');
  await requested;
  await button(page, 'Пауза').click();
  await expect(resume(page)).toBeVisible();
  release();
  await expect(page.locator('.table-tag')).toHaveText('Не для рекордов');
  await expect(resume(page)).toBeVisible();
  await resume(page).click();
  await expect(button(page, 'Закончить обучение')).toBeVisible();
});

test('a solver’s answer does not lift a pause, and its win is not praised as the player’s', async ({ page }) => {
  const { release } = await holdScripts(page, WORKER_SCRIPT);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await arrive(page, SLIDER, '?board=1 2 3/4 5 6/0 7 8');
  await page.keyboard.press('ArrowDown');
  await button(page, 'Собрать').click();
  await page.keyboard.press('p');
  release();
  await expect(page.locator('.table-tag')).toHaveText('Не для рекордов');
  await expect(resume(page)).toBeVisible();
  await resume(page).click();
  await expect(page.getByText('Ура!').first()).toBeVisible();
  await expect(page.locator('.praise')).toHaveText(/^\s*Все плитки на своих местах .* в рекорды не идёт\s*$/);
});

test.describe('Minesweeper on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  async function beginHard(page) {
    await arrive(page, SWEEPER, '?level=hard');
    await cell(page, 31).tap();
    await expect(cell(page, 31)).toHaveAttribute('data-cell', '0');
  }

  test('a tap on the lowest mine shows the loss, and «Вернуть ход» is one press', async ({ page }) => {
    await beginHard(page);
    const layout = await savedLayout(page);
    const lowest = await page.locator('[data-index]').evaluateAll((cells, mined) => cells
      .map((each) => ({ each, box: each.getBoundingClientRect() }))
      .filter(({ each, box }) => mined[each.dataset.index]
        && document.elementFromPoint(box.x + box.width / 2, box.bottom - 2)?.closest('[data-index]') === each)
      .sort((a, b) => b.box.y - a.box.y)[0].each.dataset.index, layout);
    const { x, y } = await centreOf(page, lowest);
    await page.touchscreen.tap(x, y);
    await expect(page.getByText(LOST)).toBeVisible();
    await button(page, 'Ещё').press('Enter');

    const opened = (await indexesOf(page, '[data-cell="0"], [data-cell="1"]')).length;
    await pressTwice(page, button(page, 'Вернуть ход'), () => expect(page.getByText(LOST)).toBeHidden());
    await expect(page.getByText(LOST)).toBeHidden();
    expect(await indexesOf(page, '[data-cell="0"], [data-cell="1"]')).toHaveLength(opened);
  });

  test('the view and the tool outlive a reload', async ({ page }) => {
    await beginHard(page);
    await button(page, 'Флажок').tap();
    const first = await centreOf(page, 255);
    await page.keyboard.press('+');
    await page.mouse.move(180, 400);
    await page.mouse.down();
    await page.mouse.move(140, 250, { steps: 4 });
    await page.mouse.up();
    const moved = await centreOf(page, 255);
    expect(moved).not.toEqual(first);
    await page.reload();
    await expect(button(page, 'Флажок')).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(async () => {
      const { x, y } = await centreOf(page, 255);
      return Math.hypot(x - moved.x, y - moved.y);
    }).toBeLessThan(2);
  });

  test('a shared hard board opens with its start in view', { tag: '@slow' }, async ({ page }) => {
    await arrive(page, SWEEPER, '?level=hard');
    await cell(page, 479).click();
    await expect(cell(page, 479)).toHaveAttribute('data-cell', '0');
    await SWEEPER.win(page);
    const link = await sharedLink(page, 'Ссылка на это поле');
    await page.goto('/blank');
    await page.goto(link);
    await expect(page.locator('[data-mark="safe"]')).toBeInViewport({ ratio: 0.9 });
  });

  test('a hint’s «Открыть» is one press', { tag: '@slow' }, async ({ page }) => {
    await play(page, BOARDS.wall, 24);
    await page.keyboard.press('h');
    const open = button(hintCard(page), 'Открыть');
    await expect(hintCard(page)).toBeVisible();
    while (!await open.isVisible()) await page.keyboard.press('h');
    let after;
    await pressTwice(page, open, async () => {
      await expect(open).toBeHidden();
      after = await picture(page);
    });
    expect(await picture(page)).toBe(after);
  });
});
