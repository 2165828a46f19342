import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, choose, counter, EXAMPLE, expectBoard, goal, handOver, MIXED, open, paste, press,
  readClipboard, replay, tilesOf,
} from './testing/puzzle.ts';

const textFile = (buffer) => ({ name: 'board.dat', mimeType: 'application/octet-stream', buffer });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  await expect.poll(() => readClipboard(page)).not.toBe('');
  return readClipboard(page);
}

test('links carry the board and the whole replay to another player, and a cut one says so', { tag: '@slow' }, async ({ page }) => {
  await open(page, { board: MIXED, save: 'mine' });
  await press(page, 'LLD');
  await choose(page, 'Поделиться');
  await button(page, 'Ещё').click();
  const toBoard = await copied(page, 'Скопировать: Ссылка на это поле');
  const toReplay = await copied(page, 'Скопировать: Ссылка на повтор партии');
  expect(await copied(page, 'Поле и ходы')).toBe(`${MIXED}\nL2D`);
  expect(new URL(toReplay).search).toBe('');

  await page.goto(toBoard);
  await expectBoard(page, MIXED);
  await expect(counter(page)).toHaveText('0');
  await page.goto(toReplay);
  await page.getByRole('slider').press('End');
  await expectBoard(page, replay(tilesOf(MIXED), 'LLD'));
  await button(page, 'Закрыть разбор').click();
  await expectBoard(page, MIXED);

  await paste(page, toReplay.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('оборвана');
});

test('a link goes to the share sheet where there is one', { tag: '@slow' }, async ({ page }) => {
  await page.addInitScript('navigator.share = async (data) => { window.shared = data; }');
  await open(page, { board: EXAMPLE });
  await choose(page, 'Поделиться');
  await button(page, 'Ещё').click();
  await button(page, 'Отправить: Ссылка на это поле').click();
  expect(new URL(await page.evaluate('shared.url')).searchParams.get('board')).toBe(EXAMPLE);
});

test('«Открыть» takes typed text, a chosen file, a dropped file and a paste', async ({ page }) => {
  await open(page);
  await paste(page, 'Моя задача\n\n 8, 2, _\n4, 6, 1\n3, 7, 5 ');
  await expectBoard(page, EXAMPLE);
  await choose(page, 'Открыть');
  await page.getByLabel('Выбрать файл').setInputFiles(textFile(Buffer.from(`\ufeff${MIXED.replaceAll('/', '\r\n')}`, 'utf16le')));
  await expectBoard(page, MIXED);
  await handOver(page, 'drop', textFile(Buffer.from('[[8,2,0],[4,6,1],[3,7,5]]')));
  await expectBoard(page, EXAMPLE);

  await handOver(page, 'paste', 'R2U2LDLDRURDLULDRULURDLU');
  await page.getByRole('slider').press('End');
  await expectBoard(page, goal(3));
});

test('a pasted link may have raw spaces, and words or a full stop after it', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  const link = 'https://example.com/gem-puzzle/?board=';
  for (const [message, board] of [
    [`${link}${EXAMPLE}`, EXAMPLE],
    [`Собери ${link}${encodeURIComponent(MIXED)}.`, MIXED],
    [`Вот (${link}${EXAMPLE}). Удачи!`, EXAMPLE],
    [`${link}${MIXED.replaceAll(' ', '+')} 5 минут`, MIXED],
    [`${link}${EXAMPLE}. Удачи!`, EXAMPLE],
    [`${link}1 2 3/4 8 5/7 6 .`, '1 2 3/4 8 5/7 6 0'],
  ]) {
    await handOver(page, 'paste', message);
    await expectBoard(page, board);
  }
});

test('what cannot be opened gets its cause named as plain text, and the game stays', async ({ page }) => {
  await open(page, { board: MIXED });
  await press(page, 'L');
  for (const [input, cause] of [
    ['8 2 0/4 6 1/3 7 7', 'В ряду 3 повторяется плитка 7, а плитки 5 не хватает.'],
    ['8 2 0/4 6/3 7 5', 'в ряду 2 клеток 2, а нужно 3'],
    ['1 2 3/4 5 6/8 7 0', 'нерешаем'],
    [`${EXAMPLE}\nRL2`, 'Ход 3 (L) невозможен'],
    ['8 2 0\n4 <b> 1\n3 7 5', '«<b>»'],
  ]) {
    await handOver(page, 'paste', input);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expectBoard(page, replay(tilesOf(MIXED), 'L'));
});

test('boards and solves are read as other programs and chats write them', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  const tatham = '14,4,5,11,0,9,13,12,15,3,2,7,1,8,10,6';
  for (const [text, board] of [
    [`4x4:${tatham}`, tatham.replaceAll(',', ' ')],
    ['3\n0 1 3\n4 2 5\n7 8 6', '0 1 3/4 2 5/7 8 6'],
    [`https://example.com/puzzles/js/fifteen.html#4x4:${tatham}`, tatham.replaceAll(',', ' ')],
    ['123456708', '1 2 3/4 5 6/7 0 8'],
  ]) {
    await handOver(page, 'paste', text);
    await expectBoard(page, board);
  }
  for (const solve of ['||L||', '1 2 3/4 5 6/7 0 8\nL\nMoves: 1\nTime: 0.12']) {
    await handOver(page, 'paste', solve);
    await page.getByRole('slider').press('End');
    await expectBoard(page, goal(3));
    await button(page, 'Закрыть разбор').click();
  }
  await handOver(page, 'drop', textFile(Buffer.from([37, 80, 68, 70, 0, 1, 2])));
  await expect(page.getByRole('alert')).toContainText('неизвестного формата');
});

test('a board for the goal with the gap first is offered as its twin, pasted or in a link', { tag: '@slow' }, async ({ page }) => {
  const gapFirst = '1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15';
  const twin = '1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15';
  await open(page, { board: gapFirst });
  await button(page, 'Открыть двойника').click();
  await expectBoard(page, twin);
  await paste(page, `${gapFirst}\nR`);
  await expect(page.getByRole('alert')).toContainText('пустая клетка первая');
  await button(page, 'Открыть двойника').click();
  await page.getByRole('slider').press('End');
  await expectBoard(page, goal(4));
});

test('several files make a table, and a row starts its board', { tag: '@slow' }, async ({ page }) => {
  await open(page);
  await choose(page, 'Открыть');
  await page.getByLabel('Выбрать файл').setInputFiles([`${EXAMPLE}\nR2U`, '1 2 3', MIXED].map((text) => textFile(Buffer.from(text))));
  await expect(page.getByRole('dialog').getByRole('cell')).toHaveText(['3', /Клеток 3/, '—']);
  await page.getByRole('dialog').getByRole('row').last().click();
  await expectBoard(page, MIXED);
});
