// Real saves, one folder for each released format; scripts/record-samples.ts makes them.
import { expect } from '@igroteka/dev-kit/fixtures';
import { plantStored } from '@igroteka/dev-kit/storage';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, openMenuItem, openStatistics } from './games.ts';

export const SAMPLES = join(import.meta.dirname, '../samples');
export const VERSIONS = readdirSync(SAMPLES).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

export const backupOf = ({ id }, version = VERSIONS.at(-1)) => join(SAMPLES, version, `${id}.backup.json`);

export const sampleOf = ({ id }, version = VERSIONS.at(-1)) => (
  JSON.parse(readFileSync(join(SAMPLES, version, `${id}.json`), 'utf8'))
);

/** Opens a game over a sample, on the day that it was recorded: the pig would not last till now. */
export async function openOver(page, game, sample) {
  await page.clock.setSystemTime(sample.recordedAt);
  await plantStored(page, sample);
  await page.goto(`/${game.id}/`);
  await expect(game.hero(page)).toBeVisible();
}

/** The backup file's text. Making it reads every stored value. */
export async function exportBackup(view, page = view) {
  await openMenuItem(view, 'Резервная копия');
  const [file] = await Promise.all([page.waitForEvent('download'), button(view, 'Сохранить в файл').click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function expectRecordWithReplay(view) {
  await view.getByRole('dialog').press('Escape');
  await openStatistics(view);
  await expect(view.getByRole('dialog').getByRole('option').first()).toBeAttached();
  await view.getByRole('dialog').getByRole('combobox').selectOption({ index: 0 });
  await view.getByRole('row', { name: 'Победа' }).getByRole('button', { name: 'Повтор' }).click();
  await expect(view.getByRole('slider')).toBeVisible();
}

const HISTORY = {
  minesweeper: expectRecordWithReplay,
  'gem-puzzle': async (view) => {
    await expect(view.locator('[style*="blob:"]').first()).toBeAttached();
    await expectRecordWithReplay(view);
  },
  async khryundel(view) {
    await button(view, 'Альбом').click();
    await expect(view.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  },
};

/** The player finds what a sample holds: the game in progress, the settings and the history. */
export async function expectSample(view, game) {
  await game.hasMoved(view);
  await expect(button(view, 'Звук')).toHaveAttribute('aria-pressed', 'false');
  await button(view, 'Меню').click();
  await HISTORY[game.id](view);
}
