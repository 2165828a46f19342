import { expect } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { readFileSync } from 'node:fs';
import {
  button, GAMES, GEM_PUZZLE, MINESWEEPER, openMenuItem,
} from './testing/games.ts';
import { frameOf, test, testWithoutStorage } from './testing/host.ts';
import {
  backupOf, expectSample, exportBackup, openOver, sampleOf, VERSIONS,
} from './testing/samples.ts';

const fileOf = (content) => ({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) });
const choose = (view, file) => view.getByLabel('Загрузить из файла').setInputFiles(file);

async function restore(view, file) {
  await openMenuItem(view, 'Резервная копия');
  await choose(view, file);
  await button(view, 'Да, восстановить').click();
  await expect(view.getByRole('dialog')).toHaveCount(0);
}

for (const game of GAMES) {
  for (const version of VERSIONS) {
    test(`a ${version} backup of ${game.id} carries a player into an embed, and back to its site`, async ({ page, host, embed }) => {
      await page.clock.setSystemTime(sampleOf(game, version).recordedAt);
      await host.open(embed(game, {}));
      await restore(frameOf(page), backupOf(game, version));
      const carried = await exportBackup(frameOf(page), page);
      await page.goto(`/${game.id}/`);
      await restore(page, fileOf(carried));
      await expectSample(page, game);
    });
  }
}

test('a bad file is named, and changes nothing', async ({ page }) => {
  const good = readFileSync(backupOf(MINESWEEPER), 'utf8');
  const sample = sampleOf(MINESWEEPER);
  await openOver(page, MINESWEEPER, sample);
  await openMenuItem(page, 'Резервная копия');
  await expect(page.getByRole('dialog', { name: 'Резервная копия' })).toBeVisible();
  const before = await readStored(page);
  for (const [content, cause] of [
    ['', 'не резервная копия'],
    [good.slice(0, -40), 'оборван'],
    [JSON.stringify({ ...JSON.parse(good), slots: {}, shelves: {} }), 'ничего нет'],
    [readFileSync(backupOf(GEM_PUZZLE)), 'другой игры: gem-puzzle'],
    [good.replace(/"version":\d+/, '"version":999'), 'более новой версией'],
    [good.replace('"sound":"off"', '"sound":"on"').replace('"won":true', '"won":7'), 'повреждена часть «results»'],
  ]) {
    await choose(page, fileOf(content));
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await readStored(page)).toEqual(before);
  }
});

testWithoutStorage('with storage blocked, a restore says that it will not last', async ({ page, site }) => {
  await page.goto(`${site.url}/${MINESWEEPER.id}/`);
  await restore(page, backupOf(MINESWEEPER));
  await expect(page.getByRole('alert').filter({ hasText: 'браузер не дал её сохранить' })).toBeVisible();
});
