import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  begin, BOARDS, button, cell, chooseLevel, digAll, expectCell, expectMarked, expectPicture, flag,
  hintCard, indexesOf, LOST, openRecords, play, press, pressFolded, savedGame, visit, win, WON,
} from './testing/field.ts';

const ASSISTED = 'Партия с подсказками в рекорды не идёт';
const next = (page) => hintCard(page).getByRole('button').last().click();

async function explain(page) {
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Где искать?');
  await press(hintCard(page), 'Объяснить');
}

test('a hint says that a safe cell exists, then where to look, then why, a sentence a step', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  await press(page, 'Подсказка');
  await expect(hintCard(page)).toContainText('Безопасная клетка есть');
  await expect(hintCard(page)).toContainText('не для рекордов');
  expect(await indexesOf(page, '[data-mark]')).toEqual([]);
  await next(page);
  await expect(hintCard(page)).toContainText('Ищите здесь');
  expect(await indexesOf(page, '[data-mark]')).toEqual([6, 7]);
  await next(page);
  await expect(hintCard(page)).toContainText('Узор 1-2-1');
  await expect(hintCard(page)).toContainText('Двойке нужно две мины. Но единица говорит: в клетках с «?» не больше одной. Значит, в сиреневой клетке мина.');
  await expectMarked(page, 'shared', [1, 2]);
  await expectMarked(page, 'mine', [3]);
  await next(page);
  await expect(hintCard(page)).toContainText('Двойка говорит: в одной из клеток с «?» мина. Эта мина рядом и с единицей, а других мин у неё нет. Значит, в жёлтой клетке мины нет.');
  await expectMarked(page, 'safe', [0]);
  await press(page, 'EN: English');
  await expect(page.getByText('The 2 says that one of the “?” cells is a mine. That mine touches the 1 too, which has no others. So the yellow cell is safe.')).toBeVisible();
  await press(page, 'Open');
  await expectPicture(page, '1#### 11211');
  expect(await indexesOf(page, '[data-mark]')).toEqual([]);
});

test('a hint skips the mines that are rightly flagged', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.corner, 24);
  await flag(page, 1);
  await explain(page);
  await expect(hintCard(page)).toContainText('У обведённой единицы мина уже найдена. Значит, в жёлтой клетке мины нет.');
});

test('hints alone clear a random board, which then sets no record', { tag: '@slow' }, async ({ page }) => {
  await visit(page, '?level=6x6x6');
  await press(page, 'Подсказка');
  await expect(hintCard(page)).toContainText('Начните с любой клетки');
  await begin(page, 0);
  while (await page.locator('[data-cell="covered"]').count() > 0) {
    await explain(page);
    while (await hintCard(page).isVisible()) await next(page);
  }
  await expect(page.getByText(ASSISTED)).toBeVisible();
  await expect(await openRecords(page)).toContainText('Рекордов пока нет');
});

test('where only the mine count decides, the hint cites it', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.walledIn, 24);
  for (const mine of [1, 5, 6]) await flag(page, mine);
  await explain(page);
  await expect(hintCard(page)).toContainText('Счёт мин');
  await expect(hintCard(page)).toContainText('Все мины на поле уже найдены');
  await next(page);
  await expect(page.getByText(WON)).toBeVisible();
});

test('with no safe cell, the hint says so and gives the safest guess', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.coinToss, 24);
  await press(page, 'Подсказка');
  await expect(hintCard(page)).toContainText('Придётся угадывать');
  await expect(hintCard(page)).toContainText('50%');
  expect([[0], [1]]).toContainEqual(await indexesOf(page, '[data-mark="guess"]'));
});

test('a wrong flag is pointed out, never trusted, and the hint goes when the flag does', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.corner, 24);
  await flag(page, 0);
  await press(page, 'Подсказка');
  await expect(hintCard(page)).toContainText('Этот флажок лишний');
  await expectMarked(page, 'clue', [0]);
  await flag(page, 0);
  await expect(hintCard(page)).toBeHidden();

  await flag(page, 0);
  await press(page, 'Подсказка');
  await press(hintCard(page), 'Объяснить');
  await expectMarked(page, 'mine', [1]);
  await next(page);
  await press(hintCard(page), 'Снять флажок');
  await expectCell(page, 0, 'covered');
});

test('a move, or Escape, puts the hint away', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  for (const leave of [() => page.keyboard.press('Escape'), () => cell(page, 4).click()]) {
    await explain(page);
    await leave();
    await expect(hintCard(page)).toBeHidden();
    expect(await indexesOf(page, '[data-mark]')).toEqual([]);
  }
});

test('the odds show the exact chance in each covered cell, and follow the game', async ({ page }) => {
  // Cell 0's three neighbours share one mine; the other 21 cells share the other two.
  await play(page, '.*.../...../...../...../*.*..', 0);
  await press(page, 'Шансы');
  await expect(cell(page, 6)).toHaveText('33');
  await expect(cell(page, 24)).toHaveAccessibleName('Ряд 5, столбец 5: закрыта, шанс мины 10%');
  await expect(page.locator('[data-odds]')).toHaveCount(24);
  await cell(page, 12).click();
  await expect(cell(page, 1)).toHaveText('100');
  await press(page, 'Шансы');
  await expect(page.locator('[data-odds]')).toHaveCount(0);
});

/** Keeps the page's questions from the solver until the returned function is called. */
async function holdQuestions(page) {
  await page.evaluate(`{
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) { held.push([this, message]); };
    window.release = () => {
      Worker.prototype.postMessage = postMessage;
      for (const [worker, message] of held) worker.postMessage(...message);
    };
  }`);
  return () => page.evaluate('release()');
}

test('the odds of an earlier position go while a slow search runs', { tag: '@slow' }, async ({ page }) => {
  await play(page, '.*.../...../...../...../*.*..', 0);
  await press(page, 'Шансы');
  await expect(cell(page, 6)).toHaveText('33');
  const release = await holdQuestions(page);
  await cell(page, 12).click();
  await expect(page.getByText('Считаем шансы…')).toBeVisible();
  await expect(page.locator('[data-odds]')).toHaveCount(0);
  await release();
  await expect(cell(page, 1)).toHaveText('100');
});

test('an answer that comes during a pause leaves the game paused', async ({ page }) => {
  await play(page, BOARDS.wall, 24);
  const saved = await savedGame(page);
  const release = await holdQuestions(page);
  await press(page, 'Шансы');
  await expect(page.getByText('Считаем шансы…')).toBeVisible();
  await press(page, 'Пауза');
  await release();
  await expect.poll(async () => (await savedGame(page)).log).not.toEqual(saved.log);
  await expect(button(page, 'Продолжить').first()).toBeVisible();
});

test('past the work limit the odds are marked as estimates', { tag: '@slow' }, async ({ page }) => {
  const side = 30;
  const isClue = (index) => index % 2 === 1 && Math.floor(index / side) % 2 === 1;
  const cells = Array.from({ length: side * side }, (_, index) => index);
  const signs = cells.map((index) => (!isClue(index) && (index * index) % 47 < 20 ? '*' : '.'));
  await play(page, signs.join('').match(/.{30}/g).join('/'));
  await digAll(page, cells.filter(isClue));
  await press(page, 'Шансы');
  await expect(page.getByText('шансы со знаком ~ приблизительны')).toBeVisible();
  await expect(page.locator('[data-odds]', { hasText: '~' }).first()).toBeVisible();
});

test('looking at the odds marks the game as assisted', async ({ page }) => {
  await visit(page, '?level=medium');
  await begin(page);
  await press(page, 'Шансы');
  await expect(page.locator('[data-odds]').first()).toBeVisible();
  await win(page);
  await expect(page.getByText(ASSISTED)).toBeVisible();
});

test('a loss shows that the mine was provable and what was safe, and the move can be taken back', async ({ page }) => {
  await play(page, BOARDS.wall, 24, 1);
  await expect(page.getByText('Эту мину можно было вычислить. Жёлтые клетки были точно безопасны.')).toBeVisible();
  await expectMarked(page, 'safe', [0, 2, 4]);
  await pressFolded(page, 'Разобрать ход');
  await expectMarked(page, 'mine', [1]);
  await expect(button(hintCard(page), 'Дальше')).toBeFocused();
  await press(hintCard(page), 'Закрыть');
  await expect(page.getByText(LOST)).toBeVisible();
  await pressFolded(page, 'Вернуть ход');
  await expectPicture(page, '##### 11211');
  await win(page);
  await expect(page.getByText(ASSISTED)).toBeVisible();
});

test('a loss tells a true coin toss from one that the mine count decided', { tag: '@slow' }, async ({ page }) => {
  await play(page, BOARDS.coinToss, 24, 0);
  await expect(page.getByText('Вычислить эту мину было нельзя: риск был 50%. Безопасного хода не было.')).toBeVisible();
  await play(page, BOARDS.walledIn, 24, 6);
  await expect(page.getByText('Всё решало число оставшихся мин.')).toBeVisible();
  await expectMarked(page, 'safe', [0]);
});

test('the marks of a loss go with its game, also when the next field is smaller', { tag: '@slow' }, async ({ page }) => {
  await play(page, `${'............/'.repeat(11)}.*..*..*..*.`, 0, 133);
  await expect(page.locator('[data-mark="safe"]').first()).toBeVisible();
  await chooseLevel(page, 'Лёгкий');
  await expect(page.getByRole('gridcell')).toHaveCount(100);
  expect(await indexesOf(page, '[data-mark]')).toEqual([]);
});
