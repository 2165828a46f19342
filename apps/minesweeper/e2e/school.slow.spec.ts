import { SCREENS } from '@igroteka/dev-kit/checks';
import { expect, test } from '@igroteka/dev-kit/fixtures';
import { LEVELS } from '../src/rules/level.ts';
import {
  expectCell, seedChance, visit, WON,
} from './testing/field.ts';
import {
  finger, keys, LESSONS, passLesson, readField, sureMoves,
} from './testing/pupil.ts';

async function winByLogic(page, hand, level) {
  await visit(page, `?level=${level}`);
  await hand.make({ cell: 0, act: 'open' }, await readField(page));
  await expectCell(page, 0, '0');
  for (let field = await readField(page); field.looks.includes('covered'); field = await readField(page)) {
    const [move] = sureMoves(field);
    expect(move, JSON.stringify(field)).toBeDefined();
    await hand.make(move, field);
  }
  await expect(page.getByText(WON)).toBeVisible();
}

for (const [name, handOf, device] of [
  ['on a phone', finger, { viewport: SCREENS.small, hasTouch: true, isMobile: true }],
  ['by keyboard', keys, {}],
]) {
  test.describe(name, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    test('a pupil who knows only what the lessons say finishes the school, and wins an easy and a medium board', async ({ page }) => {
      const hand = handOf(page);
      await seedChance(page);
      await visit(page, '?mode=school');
      for (const title of Object.keys(LESSONS)) {
        await test.step(title, () => passLesson(page, hand, title));
      }
      await expect(page.getByRole('gridcell')).toHaveCount(LEVELS.medium.width * LEVELS.medium.height);
      await expect(page).toHaveURL(/minesweeper\/$/);
      for (const level of ['easy', 'medium']) await test.step(level, () => winByLogic(page, hand, level));
    });
  });
}
