// From no knowledge to a 5x5: every lesson is done by its words and marks, with no help asked for.
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { DOUBLE_PRESS_MS } from '@igroteka/ui-kit/page/press-guard';
import type { Locator, Page } from '@playwright/test';
import { carry, nextStage } from './testing/learner.ts';
import {
  button, cheer, open, readBoard,
} from './testing/puzzle.ts';
import {
  byKeys, byTouch, lessonSays, marked, type Mover,
} from './testing/school.ts';

const LESSONS = {
  'Первые ходы': 5, 'Ведём плитку': 5, 'Конец ряда': 6, 'Ловушка в углу': 5, 'Конец столбца': 5, 'Последние ряды': 5, 'Всё поле': 5, 'Поле без решения': 5,
};

/** The arrows where a task has them, and otherwise what the lessons have taught. */
async function movesFor(page: Page, title: string): Promise<number[]> {
  const [board, path] = [await readBoard(page), await marked(page, 'step')];
  if (path.length > 0) return path;
  if (title === 'Первые ходы') return carry(board, 0, (await marked(page, 'target'))[0], [1]);
  if (title !== 'Поле без решения') return nextStage(board);
  const [gap, size] = [board.indexOf(0), Math.sqrt(board.length)];
  return [gap >= size ? gap - size : gap + size];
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
      while (!await page.locator('.lesson.right').count()) {
        await expectWhole();
        await move(await movesFor(page, title));
      }
      await expectWhole();
      await press(goOn);
    }
    await expect(page.getByText(title === 'Поле без решения' ? 'Школа пройдена!' : 'Урок пройден!')).toBeVisible();
    await expectWhole();
    await press(goOn);
  }

  for (const size of [4, 5]) {
    if (size === 5) await page.getByRole('combobox', { name: 'Размер поля' }).selectOption('5');
    await expect(page.getByRole('gridcell')).toHaveCount(size * size);
    for (let moves = nextStage(await readBoard(page)); moves.length > 0;) {
      await move(moves);
      moves = nextStage(await readBoard(page));
    }
    await expect(cheer(page)).toBeVisible();
    await expect(page.getByText('Не для рекордов')).toBeHidden();
  }
  await open(page, { mode: 'school' });
  await press(button(page, 'Все уроки'));
  await expect(page.getByText('Пройдено уроков: 8 из 8')).toBeVisible();
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  test('the school is finished by touch, and then a 4x4 and a 5x5 unaided', ({ page }) => (
    learn(page, byTouch(page), async (control) => {
      // Two taps in quick succession count as one.
      await page.waitForTimeout(DOUBLE_PRESS_MS);
      await control.tap();
    })
  ));
});

test('the school is finished by keyboard, and then a 4x4 and a 5x5 unaided', ({ page }) => (
  learn(page, byKeys(page), async (control) => {
    // «Дальше» must take Enter from wherever the focus was left.
    if (!await control.evaluate((element) => element.matches('.go-on'))) await control.focus();
    await page.keyboard.press('Enter');
  })
));
