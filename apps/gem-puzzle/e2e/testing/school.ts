// The marks of «Научи меня» and of a lesson, and two ways to move tiles by cell.
import type { Page } from '@playwright/test';
import { button, centreOf, readBoard } from './puzzle.ts';

export type Mover = (cells: number[]) => Promise<void>;

/** The tiles or cells that carry a mark. */
export const marked = (page: Page, mark: 'led' | 'target' | 'kept' | 'step') => page.locator(`[data-${mark}]`)
  .evaluateAll((all, name) => all.map((element) => Number(element.dataset[name])), mark);

/** Where the arrows point on the screen, as the letters of the keys that go the same way. */
export const arrows = (page: Page) => page.locator('[data-step] > path').evaluateAll((all) => all.map((arrow) => {
  const { a: across, b: down } = (arrow as SVGGraphicsElement).getScreenCTM();
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}).join(''));

export async function openLesson(page: Page, name: string | RegExp) {
  await button(page, 'Меню').click();
  await page.getByRole('dialog').getByRole('button', { name: /^Школа/ }).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

export const lessonSays = (page: Page) => page.locator('.lesson').getByRole('status');
export const teacherSays = (page: Page) => page.getByRole('region', { name: 'Научи меня' }).getByRole('status');

export const byKeys = (page: Page): Mover => async (cells) => {
  let gap = (await readBoard(page)).indexOf(0);
  for (const cell of cells) {
    const upright = cell > gap ? 'ArrowUp' : 'ArrowDown';
    await page.keyboard.press({ 1: 'ArrowLeft', '-1': 'ArrowRight' }[cell - gap] ?? upright);
    gap = cell;
  }
};

/** Does the task on show by its arrows, and asks for them where there are none. */
export async function followLesson(page: Page) {
  while (!await page.locator('.lesson:is(.right, .finished)').count()) {
    const path = await marked(page, 'step');
    await (path.length > 0 ? byKeys(page)(path) : page.keyboard.press('h'));
  }
}

export const byTouch = (page: Page): Mover => async (cells) => {
  const size = Math.sqrt((await readBoard(page)).length);
  const [first, second] = [await centreOf(page, 0), await centreOf(page, 1)];
  const width = second.x - first.x;
  for (const cell of cells) {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    await page.touchscreen.tap(first.x + column * width, first.y + row * width);
  }
};
