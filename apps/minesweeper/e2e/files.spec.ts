import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataPath } from '@igroteka/dev-kit/data';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  writeAvf, writeEvf, writeHeaderlessMvf, writeMvf, writeRawvf, writeRmv,
} from '../src/formats/testing/writers.ts';
import {
  BOARDS, button, centreOf, expectPicture, figure, openMenuItem, openRecords, picture, play, press,
  visit,
} from './testing/field.ts';
import {
  dropFiles, fileOf, FLAGGED_WIN, SEVERAL,
} from './testing/recordings.ts';

const summary = (page) => page.getByRole('main');
const rows = (page) => page.getByRole('dialog').locator('tbody tr');
const figuresOf = (row) => row.getByRole('cell');

async function expectFigures(page, expected) {
  for (const [name, value] of Object.entries(expected)) {
    await expect(figure(summary(page), name)).toHaveText(String(value));
  }
}

const paste = (page, text) => page.evaluate((content) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', content);
  window.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
}, text);

test('a recording in any format, under any name, opens in review with a ranked player\'s figures', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  const asUtf16 = (work) => Buffer.from(`\ufeff${writeRawvf(work)}`, 'utf16le').swap16();
  const withRawName = (work) => `Player: a\0\x02\n${writeRawvf(work)}`;
  for (const write of [
    writeAvf, writeRmv, writeEvf, writeMvf, writeHeaderlessMvf, asUtf16, withRawName,
  ]) {
    await dropFiles(page, [fileOf('game.txt', write(FLAGGED_WIN))]);
    await expectFigures(page, {
      Время: '3,00 с', '3BV': 2, ZiNi: 2, Проёмы: 1, Острова: 1, Левые: 1, Правые: 1, Двойные: 1, Флажки: 'да',
    });
    await page.keyboard.press('Escape');
    await expect(page.locator('.review')).toBeHidden();
  }
});

test('our own game has the same figures in review, and none of them on its result', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.corner, 24, 0);
  await expect(button(page, 'Разбор партии')).toBeVisible();
  await expect(page.getByText('ZiNi')).toHaveCount(0);
  await press(page, 'Разбор партии');
  await expectFigures(page, { ZiNi: 2, Левые: 2, Флажки: 'нет' });
  await expect(page.getByRole('switch', { name: 'Путь мыши' })).toHaveCount(0);
});

test('the pointer\'s presses lie on their cells, also on an upright field, and follow the replay', { tag: '@slow' }, async ({ page }) => {
  const flagPress = page.locator('.trail .press.right');
  const offCentre = async () => {
    const [box, { x, y }] = [await flagPress.boundingBox(), await centreOf(page, 1)];
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  await visit(page);
  await dropFiles(page, [SEVERAL[0]]);
  await expect.poll(offCentre).toBeLessThan(8);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('[data-upright]')).toBeVisible();
  await expect.poll(offCentre).toBeLessThan(8);
  await page.keyboard.press('Home');
  await expect(flagPress).toHaveAttribute('d', '');
  await page.keyboard.press('End');
  await page.getByRole('button', { name: /3BV/ }).click();
  await page.getByRole('switch', { name: 'Путь мыши' }).click();
  await expect(flagPress).toHaveCount(0);
});

test('several files make a table, whose rows lead to their reviews and back, and to no record', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await (await openMenuItem(page, 'Открыть')).getByLabel('Выбрать файл').setInputFiles(SEVERAL);
  await expect(figuresOf(rows(page).nth(3))).toHaveText(['2,00 с', '2', '0,50', '50%', '50%']);
  await expect(figuresOf(rows(page).nth(0))).toHaveText(['3,00 с', '2', '0,67', '67%', '100%']);
  await expect(rows(page).nth(1)).toContainText('RMV повреждён');
  await press(page, 'Время');
  await expect(rows(page).getByRole('rowheader')).toContainText(['<b>plain', 'lost', 'flags', 'cut']);

  await button(page, 'lost.evf').press('Enter');
  await expect(summary(page)).toContainText('Поражение');
  await press(page, 'Закрыть разбор');
  await expect(button(page, 'lost.evf')).toBeFocused();
  await figuresOf(rows(page).first()).last().click();
  await expectFigures(page, { Время: '1,25 с' });
  await page.goBack();
  await expect(rows(page)).toHaveCount(4);
  await page.keyboard.press('Escape');
  await expectPicture(page, '##### 11211');

  await press(await openMenuItem(page, 'Открыть'), 'Вернуться к таблице файлов');
  await press(page, 'flags.avf');
  await expect(summary(page)).toBeVisible();
  await press(page, 'Новая игра');
  await expect(page.locator('.review')).toBeHidden();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect((await openRecords(page)).getByRole('table')).toHaveCount(0);
});

test('what is not ours is named, and never as a link that was cut off', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  for (const [text, name] of [
    ['https://sweeper.example/game/1234567', 'ссылка другого «Сапёра»'],
    ['https://example.com/news/2026', 'ссылка на другой сайт'],
    ['9x9:4,4,m00b7c5e1d2a3f4b5c6d7e', 'Тэтхема'],
    ['https://example.com/#/board-editor?b=1&m=0102030405', 'ссылка другого «Сапёра»'],
    ['https://example.com/puzzles/js/mines.html#9x9:4,4,m00b7c5e1d2a3f4', 'Тэтхема'],
    ['https://example.com/JSMinesweeper/index.html?board=30x16x99', 'ссылка другого «Сапёра»'],
    ['https://example.com/minesweeper/#repl', 'нет ни поля, ни повтора'],
    ['https://example.com/play.php?replay=77', 'ссылка на другой сайт'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(name);
  }
  await dropFiles(page, [fileOf('game.avf', [80, 75, 3, 4, 20, 0, 0, 0, 8, 0, 140, 163])]);
  await expect(page.getByRole('alert')).toContainText('неизвестного формата');
  await dropFiles(page, Array(2001).fill(fileOf('empty', [])));
  await expect(page.getByRole('alert')).toContainText('не больше 2000');
  await expectPicture(page, '##### 11211');
});

/** Minesweeper Clone 0.97 gave these times, a hundredth over what their events take. */
const OFFICIAL_MS = { 'clone-0.97-expert.mvf': 37_820, 'clone-0.97-intermediate.mvf': 11_140 };

test('real binary recordings give the figures of other programs, in the table and in review', { tag: '@slow' }, async ({ page }) => {
  const answers = dataPath('mines/recordings/expected.json');
  test.skip(!answers);
  const games = JSON.parse(readFileSync(answers, 'utf8'));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page);
  const read = ({ file }) => fileOf(file, readFileSync(join(dirname(answers), file)));
  await dropFiles(page, games.map(read));
  await expect(rows(page)).toHaveCount(games.length, { timeout: 120_000 });
  for (const [at, game] of games.entries()) {
    const time = `${(Math.floor((OFFICIAL_MS[game.file] ?? game.timeMs) / 10) / 100).toFixed(2).replace('.', ',')} с`;
    await expect(figuresOf(rows(page).nth(at))).toHaveText([time, String(game.bbbv), /./, /%/, /%/]);
    await rows(page).nth(at).click();
    await expect(summary(page)).toContainText(game.won ? 'Победа' : 'Поражение');
    await expectFigures(page, {
      Время: time,
      '3BV': game.won ? game.bbbv : `${game.bbbvSolved}/${game.bbbv}`,
      ZiNi: game.zini,
      Проёмы: game.openings,
      Острова: game.islands,
      Левые: game.left,
      Правые: game.right,
      Двойные: game.double,
    });
    if (game.won) expect((await picture(page)).replace(/[^F ]/g, '.')).toBe(game.rows.join(' ').replaceAll('*', 'F'));
    await page.keyboard.press('Escape');
  }
});

test('a picture that is dragged from another tab gets a message, and dragged text is read', { tag: '@slow' }, async ({ page }) => {
  await visit(page);
  const drop = (data) => page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [type, value] of entries) dataTransfer.setData(type, value);
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(data));
  await drop({ 'text/uri-list': 'https://example.com/1', 'text/html': '<img src="https://example.com/1">' });
  await expect(page.getByRole('alert')).toContainText('Это картинка');
  await drop({ 'text/plain': '.*.../...../...../...../.....' });
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await drop({ 'text/html': '<img src="https://example.com/1">' });
  await expect(page.getByRole('alert')).toContainText('Это картинка');
});
