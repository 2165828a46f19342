// From no knowledge to a 5x5: every lesson is done by its words alone, with no help asked for.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import type { Locator, Page } from '@playwright/test';
import { carry, nextStage } from './testing/learner.ts';
import {
  button, cheer, open, readBoard,
} from './testing/puzzle.ts';
import {
  byKeys, byTouch, lessonSays, type Mover,
} from './testing/school.ts';

const LESSONS = {
  'Обход плитки': 2, 'Ведём плитку': 3, 'Конец ряда': 3, 'Ловушка в углу': 3, 'Конец столбца': 3, 'Последние ряды': 2, 'Всё поле': 2, 'Поле без решения': 4,
};

function movesFor(title: string, task: number, board: number[]): number[] {
  if (title === 'Обход плитки') return carry(board, 0, board.indexOf(1) - [1, 4][task], [1]);
  if (title !== 'Поле без решения') return nextStage(board);
  const gap = board.indexOf(0);
  const size = Math.sqrt(board.length);
  return task === 0 ? [board.indexOf(7)] : [gap >= size ? gap - size : gap + size];
}

async function learn(page: Page, move: Mover, press: (control: Locator) => Promise<void>) {
  const goOn = page.locator('.go-on');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, { mode: 'school' });
  const expectWhole = async () => expect(
    await page.locator('.lesson').evaluate((card) => card.scrollHeight - card.clientHeight),
    await lessonSays(page).innerText(),
  ).toBeLessThanOrEqual(0);

  for (const [title, tasks] of Object.entries(LESSONS)) {
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    for (let task = 0; task < tasks; task += 1) {
      await expect(page.getByText(`Задание ${task + 1} из ${tasks}`)).toBeVisible();
      while (await page.locator('.lesson.showing').count()) {
        await expectWhole();
        await press(goOn);
      }
      while (!await page.locator('.lesson.right').count()) {
        await expectWhole();
        await move(movesFor(title, task, await readBoard(page)));
      }
      await expectWhole();
      await press(goOn);
    }
  }

  for (const size of [4, 5]) {
    if (size === 5) await page.getByRole('combobox', { name: 'Размер поля' }).selectOption('5');
    await expect(page.getByRole('gridcell')).toHaveCount(size * size);
    for (let moves = nextStage(await readBoard(page)); moves.length > 0;) {
      await move(moves);
      moves = nextStage(await readBoard(page));
    }
    await expect(cheer(page)).toBeVisible();
    await expect(page.getByText('Вне зачёта')).toBeHidden();
  }
  await open(page, { mode: 'school' });
  await press(button(page, 'Все уроки'));
  await expect(page.getByText('Пройдено уроков: 8 из 8')).toBeVisible();
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  test('the school is finished by touch, and then a 4x4 and a 5x5 unaided', ({ page }) => (
    learn(page, byTouch(page), (control) => control.tap())
  ));
});

test('the school is finished by keyboard, and then a 4x4 and a 5x5 unaided', ({ page }) => (
  learn(page, byKeys(page), async (control) => {
    // «Дальше» must take Enter from wherever the focus was left.
    if (!await control.evaluate((element) => element.matches('.go-on'))) await control.focus();
    await page.keyboard.press('Enter');
  })
));
