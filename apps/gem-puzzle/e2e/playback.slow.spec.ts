import { expect, test } from '@igroteka/dev-kit/fixtures';
import {
  button, cheer, goal, open, plan, readBoard, readClipboard, replay, stopClock,
} from './testing/puzzle.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

for (const size of [3, 4, 5, 6, 7, 8]) {
  test(`the copied moves solve ${size}x${size}, and playing them takes under a minute`, async ({ page }) => {
    await stopClock(page);
    await open(page, { size });
    const dealt = await readBoard(page);
    await button(page, 'Собрать').click();
    await button(page, 'Копировать ходы').click();
    await expect(page.getByText('Скопировано')).toBeVisible();
    expect(replay(dealt, await readClipboard(page))).toEqual(goal(size));
    const moves = Number.parseInt(await plan(page).textContent(), 10);
    if (size > 5) await expect(plan(page)).toContainText('возможно, есть путь короче');
    await page.clock.runFor(60_000);
    await expect(cheer(page)).toContainText(`и ${moves} ход`);
  });
}
