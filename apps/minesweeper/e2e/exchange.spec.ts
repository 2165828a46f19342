import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataPath } from '@igroteka/dev-kit/data';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { holdScripts, LAZY_SCRIPTS } from '@igroteka/dev-kit/network';
import {
  begin, BOARDS, cell, expectMarked, expectPicture, figure, lose, openMenuItem, picture, play,
  press, savedLayout, visit, win,
} from './testing/field.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const WALL_MBF = [5, 5, 0, 2, 1, 0, 3, 0];
const RECORDING = `Board:\n0*000\n${'00000\n'.repeat(4)}Events:\n0 lc (70 70)\n0 lr (70 70)\n1.2 lc (3 3)\n1.25 lr (3 3)`;

const summary = (page) => page.getByRole('main');
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const mineCells = async (page) => (await savedLayout(page))
  .flatMap((mine, index) => (mine ? index : []));

async function openLinks(page) {
  const dialog = await openMenuItem(page, 'Поделиться');
  await press(dialog, 'Ещё');
  return dialog;
}

async function copyLink(page, name) {
  await press(await openLinks(page), `Скопировать: ${name}`);
  await expect(page.getByRole('alert')).toHaveText('Скопировано');
  await page.keyboard.press('Escape');
  return clipboard(page);
}

/** The same link as another player would open it: with a save of their own. */
const asFriend = (link) => Object.assign(new URL(link), { search: `${new URL(link).search}&save=friend` }).href;

async function paste(page, text) {
  await page.getByRole('textbox').fill(text);
  await press(page.getByRole('dialog'), 'Открыть');
}

async function chooseFile(page, content) {
  await (await openMenuItem(page, 'Открыть')).locator('input[type="file"]')
    .setInputFiles({ name: 'any.dat', mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

test('a shared no-guess board is the same board, with its starting cell marked', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=medium');
  await begin(page, 37);
  const layout = await savedLayout(page);
  await lose(page);
  await page.goto(asFriend(await copyLink(page, 'Ссылка на это поле')));
  await expectMarked(page, 'safe', [37]);
  await expect(page.getByText('Начните с жёлтой клетки')).toBeVisible();
  await cell(page, 37).click();
  await win(page);
  expect((await picture(page)).replaceAll(' ', '').split('').map((sign) => Number(sign === 'F'))).toEqual(layout);
});

test('a replay travels whole in the fragment, and a cut-off link says that it is cut', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24, 0, 1);
  const link = asFriend(await copyLink(page, 'Ссылка на повтор партии'));
  expect(link).toContain('#replay=');
  await page.goto(link);
  await expect(summary(page)).toContainText('Поражение');
  await page.getByRole('slider').press('End');
  await expectPicture(page, '1X#*# 11211');
  await press(page, 'Закрыть разбор');
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('оборвана');
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});

test('no other board is shown while a link\'s board loads', async ({ page }) => {
  const { requested, release } = await holdScripts(page, LAZY_SCRIPTS);
  await page.goto(`/minesweeper/?board=${BOARDS.wall}`, { waitUntil: 'commit' });
  await requested;
  await expect(page.getByText('Загрузка…')).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
  release();
  await expect(page.getByRole('gridcell')).toHaveCount(25);
});

test('a link goes to the system\'s share sheet where there is one', { tag: '@slow' }, async ({ page }) => {
  await page.addInitScript('navigator.share = async (data) => { window.shared = data; };');
  await play(page, BOARDS.wall, 24);
  await press(await openLinks(page), 'Отправить: Ссылка на это поле');
  expect((await page.evaluate('window.shared')).url).toMatch(/\/minesweeper\/\?board=5x5x2-KAAAA7$/);
});

test('a link asks before it replaces a game in progress', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await visit(page, '?level=hard');
  await press(page, 'Отмена');
  await expectPicture(page, '##### 11211');
  await visit(page, `?board=${BOARDS.meadow}`);
  await press(page, 'Да, начать');
  await expect(page.getByRole('gridcell')).toHaveCount(100);
});

test('a board goes out as text and as MBF', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  const dialog = await openLinks(page);
  await expect(dialog.getByText('Ссылка на повтор партии')).toBeHidden();
  const text = `${BOARDS.wall.replaceAll('/', '\n')}\n`;
  await press(dialog, 'Скопировать текстом');
  await expect.poll(() => clipboard(page)).toBe(text);
  for (const [name, content] of [['Файл TXT', text], ['Файл MBF', WALL_MBF]]) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(dialog, name)]);
    expect(readFileSync(await download.path())).toEqual(Buffer.from(content));
  }
});

test('sharing a ranked game in progress asks first, and then makes it unranked', { tag: '@slow' }, async ({ page }) => {
  const link = page.getByRole('textbox', { name: 'Ссылка на это поле' });
  await visit(page, '?level=medium');
  await begin(page);
  await openLinks(page);
  await press(page, 'Отмена');
  await expect(link).toBeHidden();
  await press(page, 'Ещё');
  await press(page, 'Всё равно поделиться');
  await expect(link).toBeVisible();
  await page.keyboard.press('Escape');
  await win(page);
  await expect(page.getByText('Вы поделились полем')).toBeVisible();
});

test('one «Открыть» tells pasted text, hex, links and files apart by content', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  for (const [text, mines] of [
    ['Моё поле\r\n\r\n * 1 0 0 0\r\n11000\r\n.....\r\n.....\r\n.....', [0]],
    ['05 05 00 01 02 00', [2]],
    ['Смотри: https://example.com/minesweeper/?board=5x5x2-KAAAA7!', [1, 3]],
    [`https://example.com/?board=${BOARDS.corner}`, [1]],
    ['Смотри: https://example.com/?board=5x5x2-KAAAA7.', [1, 3]],
    [`Смотри: https://example.com/?board=${BOARDS.corner}.`, [1]],
  ]) {
    await openMenuItem(page, 'Открыть');
    await paste(page, text);
    await expect.poll(() => mineCells(page).catch(() => [])).toEqual(mines);
  }
  for (const [content, mines] of [
    [Buffer.from(`\ufeff${BOARDS.walledIn}`, 'utf16le'), [1, 5, 6]],
    [WALL_MBF, [1, 3]],
  ]) {
    await chooseFile(page, content);
    await expect.poll(() => mineCells(page)).toEqual(mines);
  }
});

test('a recording dropped anywhere on the page opens in review, with its 3BV, time and result', async ({ page }) => {
  await visit(page);
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'game.txt'));
    return transfer;
  }, RECORDING);
  await page.getByRole('heading').dispatchEvent('drop', { dataTransfer });
  await expect(summary(page)).toContainText('Победа');
  await expect(figure(page, '3BV')).toHaveText('2');
  await expect(figure(page, 'Время')).toHaveText('1,25 с');
});

test('a recording\'s replay link shows a friend the same clicks and efficiency', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  // A click beside the board counts, and is no move in the log.
  await chooseFile(page, RECORDING.replace('1.2 lc', '0.5 lc (900 3)\n0.6 lr (900 3)\n1.2 lc'));
  const figures = () => Promise.all(['Клики', 'Эффективность'].map((name) => figure(page, name).textContent()));
  expect(await figures()).toEqual(['3', '67%']);
  await page.goto(asFriend(await copyLink(page, 'Ссылка на повтор партии')));
  expect(await figures()).toEqual(['3', '67%']);
});

test('anything else gets a message that names the cause, and the game in progress stays', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await openMenuItem(page, 'Открыть');
  for (const [text, cause] of [
    ['', 'Здесь пусто'],
    ['<img src=x onerror=alert(1)>', 'не похоже ни на поле'],
    ['*....\n.....\n..<..\n.....\n.....', 'В ряду 3 непонятный знак «<»'],
    ['https://example.com/?board=5x5x2-KAA', 'Ссылка обрезана'],
    ['05 05 00 02 01 00', 'Файл MBF обрезан'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await page.keyboard.press('Escape');
  await chooseFile(page, Buffer.alloc(9 * 2 ** 20, '.'));
  await expect(page.getByText('больше 8 МБ')).toBeVisible();
  await expectPicture(page, '##### 11211');
});

test('recordings of real programs open in review with the figures that those programs give', { tag: '@slow' }, async ({ page }) => {
  const answers = dataPath('mines/replays/expected.json');
  test.skip(!answers);
  const outcomes = { won: 'Победа', lost: 'Поражение', unfinished: 'Партия не окончена' };
  await visit(page);
  for (const { file, result, bbbv } of JSON.parse(readFileSync(answers, 'utf8'))) {
    await chooseFile(page, readFileSync(join(dirname(answers), file)));
    await expect(figure(page, '3BV')).toHaveText(new RegExp(`(^|/)${bbbv}$`));
    if (result) await expect(summary(page)).toContainText(outcomes[result]);
    await expect(summary(page)).toContainText('Точность');
  }
});
