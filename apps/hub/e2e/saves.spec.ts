import { expect, test } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { valuesOf } from './testing/damage.ts';
import {
  addressOf, button, GAMES, openStatistics,
} from './testing/games.ts';
import { arrive, PLAYERS, SWEEPER } from './testing/players.ts';
import {
  expectSample, exportBackup, openOver, sampleOf, VERSIONS,
} from './testing/samples.ts';

const eachSetTo = (all, value) => Object.fromEntries(Object.keys(all).map((key) => [key, value]));

/** Takes every last character of the origin's localStorage. */
function fillStorage() {
  for (let size = 2 ** 23, index = 0; size >= 1; index += 1) {
    try {
      localStorage.setItem(String(index), 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

for (const game of GAMES) {
  for (const version of VERSIONS) {
    test(`a ${version} save of ${game.id} opens whole`, async ({ page }) => {
      await openOver(page, game, sampleOf(game, version));
      await expectSample(page, game);
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  }

  test(`${game.id} plays beside a newer version’s save, and leaves it alone`, async ({ page }) => {
    const sample = sampleOf(game);
    const newer = { version: 999, data: 'of a later release' };
    const stored = {
      slots: eachSetTo(sample.slots, JSON.stringify(newer)),
      entries: eachSetTo(sample.entries, newer),
    };
    await openOver(page, game, { ...sample, ...stored });
    await page.goto(addressOf(game));
    await expect(page.getByRole('alert')).toHaveText([/более новой версией/]);
    await game.move(page);
    await game.hasMoved(page);
    await button(page, 'Звук').click();
    await exportBackup(page);
    await page.goto('/blank');
    expect(valuesOf(await readStored(page))).toEqual(valuesOf(stored));
  });

  test(`${game.id} plays on from memory in full storage, with one notice`, async ({ page }) => {
    await page.goto('/blank');
    await page.evaluate(fillStorage);
    await page.goto(addressOf(game));
    await game.move(page);
    await game.hasMoved(page);
    await button(page, 'Звук').click();
    await expect(page.getByRole('alert')).toHaveText([/заполнено/]);
  });

  test(`${game.id} loses no move when its page is killed`, async ({ page, context }) => {
    await page.goto(addressOf(game));
    await game.move(page);
    await game.hasMoved(page);
    const next = await context.newPage();
    await next.goto('/blank');
    const client = await context.newCDPSession(page);
    // The page dies before it can answer.
    client.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    await next.goto(`/${game.id}/`);
    await game.hasMoved(next);
  });
}

for (const player of PLAYERS) {
  test(`two tabs of ${player.id} keep each other’s finished games`, async ({ page, context }) => {
    const other = await context.newPage();
    await arrive(page, player, '');
    await arrive(other, player);
    for (const tab of [page, other]) {
      await player.begin(tab);
      await player.win(tab);
    }
    await expect.poll(async () => Object.keys((await readStored(page)).entries)).toHaveLength(4);
    await other.close();
    await page.reload();
    const statistics = await openStatistics(page);
    for (const index of [0, 1, 2]) {
      await statistics.getByRole('combobox').selectOption({ index });
      // Two levels were played: the first two of Minesweeper, and the puzzle's 4x4 and 5x5.
      const wasPlayed = player === SWEEPER ? index < 2 : index > 0;
      await expect(page.getByRole('button', { name: 'Повтор:' })).toHaveCount(Number(wasPlayed));
    }
  });
}
