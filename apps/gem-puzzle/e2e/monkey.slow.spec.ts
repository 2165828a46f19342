import { expect, test } from '@igroteka/dev-kit/fixtures';
import { linkForFriend } from '@igroteka/dev-kit/messages';
import { pick, puzzleInputs, runMonkey } from '@igroteka/dev-kit/monkey';
import {
  canBeSolved, drawnBoard, EXAMPLE, goal, handOver, NEARLY, open, press, readBoard, ROUNDABOUT,
  turnOption,
} from './testing/puzzle.ts';
import { followLesson } from './testing/school.ts';

const PASTES = [
  NEARLY, '1 2 3/4 5 6/7 0 8', `${EXAMPLE}\n${ROUNDABOUT}`, 'LU', '1 2 3', `${NEARLY} > 1 2 3/4 5 6/7 0 8`,
];

const SAVE = 'igroteka:gem-puzzle:game';

/** The saved log, with the pages of a long one. */
function logIn(slots) {
  const { data: { log }, pages } = JSON.parse(slots[SAVE]);
  const paged = Array.from({ length: pages?.count ?? 0 }, (_, page) => (
    JSON.parse(slots[`${SAVE}:page:${pages.name}:${page}`]).data
  ));
  return { ...log, events: [...paged.flat(), ...log.events] };
}

/** The saved game, played out by this file's own arithmetic. */
function playOut({ deal, events }) {
  const later = [...deal.later ?? []];
  let board = [...deal.tiles];
  const [done, undone] = [[], []];
  let moves = 0;
  const sendGapTo = (cell, sign) => {
    const size = Math.sqrt(board.length);
    const start = board.indexOf(0);
    const step = Math.sign(cell - start) * (cell % size === start % size ? size : 1);
    for (let gap = start; gap !== cell; gap += step) {
      [board[gap], board[gap + step]] = [board[gap + step], 0];
      moves += sign;
    }
    return start;
  };
  for (let at = 0; at < events.length; at += 3) {
    const kind = ['slide', 'undo', 'redo', 'assist'][events[at + 1]];
    if (kind === 'slide') done.push(sendGapTo(events[at + 2], 1));
    if (kind === 'undo') undone.push(sendGapTo(done.pop(), -1));
    if (kind === 'redo') done.push(sendGapTo(undone.pop(), 1));
    const isHome = String(board) === String(goal(Math.sqrt(board.length)));
    if (isHome) board = later.shift() ?? board;
  }
  return { board, moves };
}

test('2,000 random inputs keep the board solvable, and true to its save, its count and its cheer', async ({ page }) => {
  await open(page, { board: NEARLY, save: 'sender' });
  await press(page, 'LLL');
  const challenge = await linkForFriend(page, 'Бросить вызов');
  await open(page, { board: EXAMPLE });
  await turnOption(page, 'Точные результаты', true);
  let checksInPlay = 0;
  await runMonkey(page, {
    seed: 'gems',
    antics: {
      arrow: { weight: 30, act: (random) => press(page, pick([...'UDLR'], random)) },
      tile: {
        weight: 18,
        async act(random) {
          const box = await page.evaluate(() => document.querySelector('.well').getBoundingClientRect().toJSON());
          const along = (start) => start + box.width * random.next();
          await page.mouse.click(along(box.x), along(box.y));
        },
      },
      ...puzzleInputs(page, challenge),
      teach: { weight: 2, act: (random) => page.keyboard.press(pick(['t', 'h'], random)) },
      // Chance alone never gets to the end of a task, let alone of a lesson.
      lesson: {
        weight: 0.4,
        async act(random) {
          await open(page, { mode: 'school' });
          await page.locator('.lesson').waitFor();
          for (let left = 1 + random.below(8); left > 0; left -= 1) {
            if (await page.locator('.lesson.finished').count()) return;
            await followLesson(page);
            await page.keyboard.press('Enter');
          }
        },
      },
      paste: { weight: 2, act: (random) => handOver(page, 'paste', pick([...PASTES, challenge], random)) },
    },
    async check() {
      const drawn = await readBoard(page);
      // A lesson has a board of its own, and one of them cannot be solved.
      if (await page.locator('.lesson').count()) return;
      expect(canBeSolved(drawn)).toBe(true);
      // Read in one go, since playback may be moving the tiles.
      const look = () => page.evaluate(`({
        isElsewhere: document.querySelector('.review, .lesson, .challenge') !== null,
        cheers: document.querySelector('.result') !== null,
        board: (${drawnBoard})(),
        moves: Number(document.querySelectorAll('.counter b')[1]?.textContent),
        slots: { ...localStorage },
      })`);
      const seen = await look();
      if (seen.isElsewhere) return;
      expect(seen.board).toEqual(playOut(logIn(seen.slots)).board);
      // The count follows a move by a frame.
      await expect.poll(async () => {
        const { isElsewhere, moves, slots } = await look();
        return isElsewhere ? 0 : moves - playOut(logIn(slots)).moves;
      }).toBe(0);
      // The cheer follows a win by a second.
      await expect.poll(async () => {
        const { cheers, board } = await look();
        return cheers === (String(board) === String(goal(Math.sqrt(board.length))));
      }).toBe(true);
      checksInPlay += 1;
    },
  });
  expect(checksInPlay).toBeGreaterThan(50);
});
