import { expect } from '@igroteka/dev-kit/fixtures';
import { plantStored, readStored } from '@igroteka/dev-kit/storage';
import { readFileSync } from 'node:fs';
import {
  button, GAMES, GEM_PUZZLE, KHRYUNDEL, MINESWEEPER, openMenuItem,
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
    [readFileSync(backupOf(GEM_PUZZLE)), 'другой игры: пятнашки'],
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

const YEAR_MS = 365 * 24 * 3_600_000;
const alert = (page, hasText) => page.getByRole('alert').filter({ hasText });

async function confirmAtHub(page) {
  await button(page, 'Да, восстановить').click();
  await expect(alert(page, 'Копия восстановлена')).toBeVisible();
}

for (const version of VERSIONS) {
  const tag = version === VERSIONS.at(-1) ? [] : ['@slow'];
  test(`one file carries all games of ${version} from the hub, and each waits until it opens`, { tag }, async ({ page }) => {
    const samples = GAMES.map((game) => sampleOf(game, version));
    const all = (kind) => Object.assign({}, ...samples.map((sample) => sample[kind]));
    await plantStored(page, { slots: all('slots'), entries: all('entries') });
    await page.goto('/');
    await button(page, 'Резервная копия').click();
    await expect(page.getByRole('dialog')).toContainText('В копии: пятнашки, поросёнок и сапёр.');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Сохранить в файл').click()]);

    await plantStored(page, {});
    await page.goto(`/${MINESWEEPER.id}/`);
    await restore(page, await file.path());
    await expectSample(page, MINESWEEPER);
    await page.clock.setSystemTime(new Date(samples[2].recordedAt).getTime() + YEAR_MS);
    for (const game of [GEM_PUZZLE, KHRYUNDEL]) {
      await page.goto(`/${game.id}/`);
      await expect(page.getByRole('alert')).toHaveText(['Копия восстановлена.']);
      await expect(button(page, 'Вернуть партию')).toHaveCount(0);
      await expectSample(page, game);
    }
    await page.reload();
    await KHRYUNDEL.hasMoved(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a pig does not age while his part waits, and no newborn is left behind', async ({ page }) => {
  const stored = async (name) => JSON.parse((await readStored(page)).slots[`igroteka:khryundel:${name}`] ?? '{}').data;
  await page.clock.setSystemTime(new Date(2027, 2, 10, 12));
  await page.goto(`/${KHRYUNDEL.id}/`);
  const firstWords = await page.locator('[data-says]').textContent();
  const file = await exportBackup(page);
  const { bornAt } = (await stored('pet')).pet;
  await plantStored(page, {});
  await page.goto('/');
  await button(page, 'Резервная копия').click();
  await choose(page, fileOf(file));
  await expect(page.getByText(/Дата копии: 10.+2027/)).toBeVisible();
  await confirmAtHub(page);
  await page.clock.setSystemTime(bornAt + YEAR_MS);
  await page.goto(`/${KHRYUNDEL.id}/`);
  await expect(KHRYUNDEL.hero(page)).toHaveAttribute('data-activity', 'idle');
  expect(await page.locator('[data-says]').allTextContents()).not.toContain(firstWords);
  const { pet } = await stored('pet');
  expect([pet.bornAt, pet.age < 60_000, await stored('waiting') ?? []]).toEqual([bornAt, true, []]);
});

test('a game that is open takes the part that another tab has loaded', async ({ page, context }) => {
  await page.goto(`/${MINESWEEPER.id}/`);
  await button(page, 'Меню').click();
  await page.getByRole('dialog').press('Escape');
  const hub = await context.newPage();
  await hub.goto('/');
  await button(hub, 'Резервная копия').click();
  await choose(hub, backupOf(MINESWEEPER));
  await button(hub, 'Да, восстановить').click();
  await page.bringToFront();
  await expect(alert(page, 'Копия восстановлена')).toBeVisible();
  await MINESWEEPER.hasMoved(page);
});

test('the share sheet gets a text file, straight from the click, which loads again', async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, {
    canShare: ({ files }) => files[0].type === 'text/plain',
    async share({ files: [file] }) {
      const inClick = window.event?.type === 'click';
      window.shared = { inClick, name: file.name, text: await file.text() };
    },
  }));
  await openOver(page, MINESWEEPER, sampleOf(MINESWEEPER));
  await openMenuItem(page, 'Резервная копия');
  await button(page, 'Отправить').click();
  const { inClick, name, text } = await (await page.waitForFunction('window.shared')).jsonValue();
  expect([inClick, name]).toEqual([true, expect.stringMatching(/\.txt$/)]);
  await plantStored(page, {});
  await page.goto(`/${MINESWEEPER.id}/`);
  await restore(page, { name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await MINESWEEPER.hasMoved(page);
});

test('a database that has failed gives a refusal, and no file', async ({ page }) => {
  await openOver(page, MINESWEEPER, sampleOf(MINESWEEPER));
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException('Connection lost', 'UnknownError'); };
  });
  await openMenuItem(page, 'Резервная копия');
  await expect(alert(page, 'вышла бы без истории')).toBeVisible();
  await expect(button(page, 'Скопировать текстом')).toBeDisabled();
  await choose(page, backupOf(MINESWEEPER));
  await button(page, 'Да, восстановить').click();
  await expect(alert(page, 'Копия не загружена')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), button(page, 'Перезагрузить').click()]);
  expect(JSON.parse(await exportBackup(page)).shelves.results).not.toEqual({});
});

test.describe('in Telegram on Android', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 14; K) Chrome/140.0 Mobile Safari/537.36',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('no button offers a download, and a backup travels as text', async ({ page }) => {
    const downloads = page.getByRole('button', { name: /^(Сохранить|Файл )/ });
    await openOver(page, MINESWEEPER, sampleOf(MINESWEEPER));
    await openMenuItem(page, 'Резервная копия');
    await button(page, 'Скопировать текстом').click();
    await expect(alert(page, 'Скопировано')).toBeVisible();
    await expect(downloads).toHaveCount(0);
    const text = await page.evaluate(() => navigator.clipboard.readText());

    await plantStored(page, {});
    await page.goto('/');
    await button(page, 'Резервная копия').click();
    await page.getByRole('dialog').getByRole('textbox').fill(`Вот копия:\n${text.replace(/.{70}/g, '$&\n')}\nПока!`);
    await button(page, 'Загрузить из текста').click();
    await confirmAtHub(page);
    await page.goto(`/${MINESWEEPER.id}/`);
    await MINESWEEPER.hasMoved(page);
    await page.keyboard.press('Control+V');
    await button(page, 'Да, восстановить').click();
    await openMenuItem(page, 'Поделиться');
    await button(page.getByRole('dialog'), 'Ещё').click();
    await expect(page.getByRole('textbox', { name: 'Ссылка на это поле' })).toBeVisible();
    await expect(downloads).toHaveCount(0);

    await page.goto(`/${KHRYUNDEL.id}/`);
    await openMenuItem(page, 'Альбом');
    await expect(button(page, 'Показать открытку')).toBeVisible();
    await expect(downloads).toHaveCount(0);
    await button(page, 'Показать открытку').click();
    await expect(page.getByRole('img', { name: 'Открытка' })).toBeVisible();
  });
});

test.describe('on an iPhone’s home screen', () => {
  test.use({ hasTouch: true });

  test('an empty app says once how to fill it', async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.goto(`/${MINESWEEPER.id}/`);
    await button(alert(page, 'Играли в Safari?'), 'Резервная копия').click();
    await expect(page.getByRole('dialog')).toContainText('Играли в Safari?');
    await page.reload();
    await openMenuItem(page, 'Резервная копия');
    await expect(page.getByRole('dialog')).toContainText('В копии');
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
});
