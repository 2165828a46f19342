import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { beforeEach, expect, it } from 'vitest';
import { headlessPuzzle } from '../testing/puzzle.ts';
import { adding, race } from '../testing/race.ts';
import { createReview } from './review.ts';

beforeEach(() => { freshBrowser(); });

function underWay() {
  const puzzle = headlessPuzzle({ rules: race, deal: { target: 10 } });
  puzzle.stage.play('add', 4);
  return puzzle;
}

function enterReview({ stage }, log) {
  const review = createReview(race, log);
  stage.enter({
    name: 'review', session: review.session, replay: review.shown, onLeave: review.close,
  });
  return review;
}

it('shows a review in place of the current game, which waits and takes no move', () => {
  const puzzle = underWay();
  const { stage, currentGame } = puzzle;
  const review = enterReview(puzzle, adding(6, 1, 2, 3));
  review.replay.seek(2);
  expect([stage.state.value.sum, stage.play('add', 1), currentGame.paused.value])
    .toEqual([3, false, true]);
  expect([stage.covered.value, stage.shownGame.value.score.value.category]).toEqual([false, '6']);
  stage.leave();
  expect([stage.state.value.sum, currentGame.paused.value, review.closed.aborted])
    .toEqual([4, false, true]);
});

it('leaves the player’s own pause in place after a review, and leaves a review for a new game', () => {
  const puzzle = underWay();
  puzzle.currentGame.pause(true);
  enterReview(puzzle, adding(6, 6));
  puzzle.stage.leave();
  expect(puzzle.stage.covered.value).toBe(true);
  enterReview(puzzle, adding(6, 6));
  puzzle.currentGame.start({ target: 3 });
  expect(puzzle.stage.mode.value.name).toBe('play');
});

it('goes back one mode at a time, and forgets them all for a new game', () => {
  const { stage, currentGame } = underWay();
  const closed = [];
  function open(name, isKept = true) {
    stage.closeMode(isKept);
    stage.enter({
      name,
      session: createReview(race, adding(6)).session,
      bookmark: () => ({ reopen: () => open(name) }),
      onLeave: () => closed.push(name),
    });
  }
  const afterBack = () => {
    stage.back();
    return stage.mode.value.name;
  };
  open('review');
  open('drill');
  open('lesson', false);
  expect([afterBack(), afterBack()]).toEqual(['review', 'play']);
  expect(closed).toEqual(['review', 'drill', 'lesson', 'review']);
  open('review');
  open('lesson');
  currentGame.start({ target: 3 });
  expect([stage.mode.value.name, afterBack()]).toEqual(['play', 'play']);
});
