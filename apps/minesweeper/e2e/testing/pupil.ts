// A player who knows only what the lessons say, and sees only the screen. It shares no code with
// the solver. A move is `{ cell, act }`, where `act` is `open` or `flag`.
import { expect } from '@igroteka/dev-kit/fixtures';
import { around, sum } from '../../src/solver/testing/boards.ts';
import { follows } from '../../src/solver/testing/referee.ts';
import { button, cell as cellAt, indexesOf } from './field.ts';

const unknownIn = (looks, cells) => cells.filter((cell) => looks[cell] === 'covered');
const moves = (cells, act) => cells.map((cell) => ({ cell, act }));
const without = (cells, others) => cells.filter((cell) => !others.includes(cell));

/** «Вычтите из цифры флажки вокруг неё». */
const numbersOf = (field) => [...field.looks.keys()]
  .filter((cell) => /[1-8]/.test(field.looks[cell]))
  .map((cell) => ({
    cell,
    cells: unknownIn(field.looks, around(field, cell)),
    need: field.looks[cell] - around(field, cell).filter((near) => field.looks[near] === 'flag').length,
  }));

const pairsOf = (field) => numbersOf(field).flatMap((first, _, all) => all
  .filter((second) => second !== first && second.cells.some((cell) => first.cells.includes(cell)))
  .map((second) => [first, second]));

const byOneNumber = (field) => numbersOf(field).flatMap(({ cells, need }) => [
  ...need === 0 ? moves(cells, 'open') : [],
  ...need === cells.length ? moves(cells, 'flag') : [],
]);

const byTwoNumbers = (field) => pairsOf(field).flatMap(([first, second]) => {
  const own = without(second.cells, first.cells);
  return second.need - first.need === own.length
    ? [...moves(own, 'flag'), ...moves(without(first.cells, second.cells), 'open')] : [];
});

function leadsToClash(field, { cell, act }) {
  const supposed = { ...field, looks: field.looks.with(cell, act) };
  const isClash = numbersOf(supposed).some(({ need, cells }) => need < 0 || need > cells.length)
    || pairsOf(supposed).some(([a, b]) => b.need - without(b.cells, a.cells).length > a.need);
  const next = byOneNumber(supposed)[0] ?? byTwoNumbers(supposed)[0];
  return isClash || (next !== undefined && leadsToClash(supposed, next));
}

const covered = ({ looks }) => unknownIn(looks, [...looks.keys()]);

const bySupposing = (field) => moves(covered(field).filter((cell) => leadsToClash(field, { cell, act: 'flag' })), 'open');

function byCount(field) {
  const numbers = numbersOf(field);
  const apart = numbers.flatMap((first) => numbers
    .filter((second) => second.cells.every((cell) => !first.cells.includes(cell)))
    .map((second) => [first, second]));
  const needAll = [[], ...numbers.map((number) => [number]), ...apart]
    .filter((some) => sum(some.map(({ need }) => need)) === field.minesLeft);
  return needAll.flatMap((some) => moves(without(covered(field), some.flatMap(({ cells }) => cells)), 'open'));
}

function byOdds(field) {
  const riskOf = (cell) => {
    const shares = numbersOf(field).filter(({ cells }) => cells.includes(cell))
      .map(({ need, cells }) => need / cells.length);
    return shares.length > 0 ? Math.max(...shares) : field.minesLeft / covered(field).length;
  };
  return moves(covered(field).sort((a, b) => riskOf(a) - riskOf(b)).slice(0, 1), 'open');
}

const byChord = (field) => moves(
  numbersOf(field).filter(({ need, cells }) => need === 0 && cells.length > 0)
    .map(({ cell }) => cell),
  'open',
);

/** What each lesson gives the pupil to work with, by its title. */
export const LESSONS = {
  'Что значит цифра': byOneNumber,
  'Все мины найдены': byOneNumber,
  Аккорд: byChord,
  'Узор 1-1': byTwoNumbers,
  'Узор 1-2': byTwoNumbers,
  'Узор 1-2-1': byTwoNumbers,
  'Узор 1-2-2-1': byTwoNumbers,
  'Вычитание флажков': byTwoNumbers,
  'Окно в стене': byTwoNumbers,
  'Углы и любые пары': byTwoNumbers,
  'Цепочка цифр': bySupposing,
  'Счёт мин': byCount,
  'Выбор по шансам': byOdds,
};

/** All that is sure in a real game, by the easiest idea that gives anything. */
export const sureMoves = (field) => [byOneNumber, byTwoNumbers, byCount, bySupposing]
  .reduce((found, idea) => (found.length > 0 ? found : idea(field)), []);

/** A covered cell that all the numbers together do not decide, by the referee. */
export function undecidedCell(field) {
  const cells = field.looks.map((look) => (/\d/.test(look) ? Number(look) : -1));
  const clues = [...cells.keys()].filter((cell) => cells[cell] >= 0);
  return covered(field).find((cell) => [0, 1]
    .every((value) => !follows({ ...field, cells }, { clues }, new Map(), cell, value)));
}

export const readField = (page) => page.evaluate(() => {
  const looks = [...document.querySelectorAll('[data-index]')].map(({ dataset }) => dataset.cell);
  const height = document.querySelectorAll('[role="row"]').length;
  return {
    looks,
    height,
    width: looks.length / height,
    minesLeft: Number(/\d+/.exec(document.querySelector('.lesson-mines, .counter b').textContent)),
    says: document.querySelector('.card.lesson')?.textContent,
  };
});

export const finger = (page) => ({
  async goOn() {
    const cutOff = await page.locator('.card.lesson')
      .evaluate((card) => (card.scrollHeight > card.clientHeight ? card.textContent : ''));
    expect.soft(cutOff).toBe('');
    // A second tap on it at once would count as a double tap.
    await page.locator('.go-on').dispatchEvent('click');
  },
  async make({ cell, act }) {
    const tool = button(page, act === 'flag' ? 'Флажок' : 'Копать');
    if (await tool.getAttribute('aria-pressed') === 'false') await tool.tap();
    await cellAt(page, cell).tap();
  },
});

export const keys = (page) => ({
  goOn: () => page.keyboard.press('Enter'),
  async make({ cell, act }, { width }) {
    const from = Number(await page.locator('[data-index][tabindex="0"]').getAttribute('data-index'));
    const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
    for (const key of [
      ...steps((cell % width) - (from % width), 'ArrowLeft', 'ArrowRight'),
      ...steps(Math.floor(cell / width) - Math.floor(from / width), 'ArrowUp', 'ArrowDown'),
      act === 'flag' ? 'f' : 'Enter',
    ]) await page.keyboard.press(key);
  },
});

export const lessonCard = (page, state = '') => page.locator(`.card.lesson${state && `.${state}`}`);

/** Solves the task on show with no wrong move. */
export async function solveTask(page, hand, idea) {
  await expect(lessonCard(page, 'solving')).toBeVisible();
  const wantsFlags = /поставьте/.test((await readField(page)).says);
  while (await lessonCard(page, 'solving').isVisible()) {
    const field = await readField(page);
    const found = [...idea(field), ...wantsFlags ? byOneNumber(field) : []];
    const move = found.find(({ act }) => (act === 'flag') === wantsFlags) ?? found[0];
    expect(move, JSON.stringify(field)).toBeDefined();
    await hand.make(move, field);
  }
  await expect(lessonCard(page, 'right')).toBeVisible();
}

/** Presses the marked cell of a task that is shown, and reads on to the next task. */
export async function followShownTask(page, hand) {
  await expect(lessonCard(page, 'solving')).toBeVisible();
  const [safe, mine, clue] = await Promise.all(['safe', 'mine', 'clue']
    .map((mark) => indexesOf(page, `[data-mark="${mark}"]`)));
  const move = { cell: [...safe, ...mine, ...clue][0], act: mine.length > 0 ? 'flag' : 'open' };
  await expect(button(page, mine.length > 0 ? 'Флажок' : 'Копать')).toHaveAttribute('aria-pressed', 'true');
  await hand.make(move, await readField(page));
  await expect(lessonCard(page, 'right')).toBeVisible();
  do await hand.goOn(); while (await lessonCard(page, 'explaining').isVisible());
}

export async function passLesson(page, hand, title) {
  await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible();
  const shown = title === 'Что значит цифра' ? 2 : 1;
  for (let task = 1; task <= shown + 4; task += 1) {
    await expect(page.getByText(`Задание ${task} из ${shown + 4}`)).toBeVisible();
    if (task <= shown) await followShownTask(page, hand);
    else {
      await solveTask(page, hand, LESSONS[title]);
      await hand.goOn();
    }
  }
  await expect(lessonCard(page, 'finished')).toContainText('Без ошибок и подсказок: 4 из 4');
  await hand.goOn();
}

/** In a lesson, or on the first screen once the first lesson is no longer offered there. */
export async function openSchoolList(page) {
  await page.getByRole('button', { name: /^Школа/ }).or(button(page, 'Все уроки')).click();
  return page.getByRole('dialog', { name: 'Школа' });
}
