import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { race as rules } from '../testing/race.ts';
import { compareRuns } from './challenge-run.ts';
import { createChallenges } from './challenge.ts';
import { createCurrentGame } from './current-game.ts';
import { createStage } from './stage.ts';

let lastTarget;
beforeEach(() => {
  freshBrowser();
  lastTarget = 100;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'], now: new Date(2027, 0, 15, 12) });
});
afterEach(() => vi.useRealTimers());

const own = {
  pack: ({ deal }) => [deal.target],
  unpack: ([target]) => (target > 1 ? {
    deal: { target, given: true },
    rematch() {
      lastTarget += 1;
      return { target: lastTarget };
    },
  } : undefined),
  boardKey: ({ target }) => String(target),
  progress: ({ sum, target }) => (sum > target ? 0 : sum / target),
  undoKind: 'back',
};
const dailyDeal = (date) => ({ target: Number(date.slice(-2)), daily: date });

/** Opening the same name again is a reload. */
function open(name, target = 10) {
  const store = createStore('race', name);
  const { stage, currentGame: game } = createStage((watched) => createCurrentGame({
    store, rules, watched, firstDeal: () => ({ target }),
  }));
  const challenges = createChallenges({
    id: 'race', store, rules, own, stage, currentGame: game, dailyDeal,
  });
  const opened = (link) => challenges.read(link).value;
  return {
    ...challenges,
    game,
    opened,
    take: (link) => challenges.accept(opened(link)),
    answer: () => challenges.writeAnswer(challenges.accepted.value, challenges.duel.value),
    /** Gives the finished game as a challenge. */
    finish(ms, excess = 0) {
      game.play('add', 1);
      vi.advanceTimersByTime(ms);
      game.play('add', game.state.value.target - game.state.value.sum + excess);
      return challenges.writeChallenge();
    },
  };
}

it('keeps one score through a best of three, and counts an answer once', async () => {
  const [fox, hare] = [open('fox'), open('hare', 20)];
  fox.setNickname('Лиса');
  await hare.take(fox.finish(4000));
  hare.finish(3000);
  expect(hare.duel.value).toMatchObject({ rival: 'Лиса', score: [1, 0], theirs: { ms: 4000 } });
  const answer = fox.opened(hare.answer());
  expect([fox.receive(answer).score, fox.receive(answer).score]).toEqual([[0, 1], [0, 1]]);

  fox.rematch(answer.board, answer.message.match.id);
  await hare.take(fox.finish(2000));
  hare.finish(1000, 5);
  expect(fox.receive(fox.opened(hare.answer())).score).toEqual([1, 1]);

  hare.rematch(hare.accepted.value.board, hare.match.value.id);
  await fox.take(hare.finish(2000));
  fox.finish(1000);
  expect(fox.duel.value.score).toEqual([2, 1]);
  // The links alone give the score, in a browser that has seen none of the match.
  const other = open('other');
  expect(other.receive(other.opened(fox.answer())).score).toEqual([1, 2]);
  expect([fox, hare].map(({ game }) => game.result.value.ranked)).toEqual([false, false]);
});

it('counts both rounds if both players begin a rematch', async () => {
  const [fox, hare] = [open('fox'), open('hare', 20)];
  await hare.take(fox.finish(1000));
  hare.finish(2000);
  const answer = fox.opened(hare.answer());
  fox.receive(answer);
  [fox, hare].forEach((player) => player.rematch(answer.board, answer.message.match.id));
  const [toHare, toFox] = [fox.finish(1000), hare.finish(2000)];
  await Promise.all([hare.take(toHare), fox.take(toFox)]);
  hare.finish(2000);
  fox.finish(1000);
  expect(fox.receive(fox.opened(hare.answer())).score).toEqual([3, 0]);
});

it('moves the rival by the game\'s clock, through a pause and a reload', async () => {
  const fox = open('fox');
  [1, 4, 5].forEach((step) => {
    fox.game.play('add', step);
    vi.advanceTimersByTime(10_000);
  });
  const hare = open('hare', 20);
  await hare.take(fox.writeChallenge());
  expect(hare.progress()).toEqual({ mine: 0, theirs: 0 });
  hare.game.play('add', 2);
  vi.advanceTimersByTime(5000);
  expect(hare.progress()).toEqual({ mine: 20, theirs: 10 });
  vi.advanceTimersByTime(10_000);
  hare.game.pause(true);
  vi.advanceTimersByTime(60_000);
  const reloaded = open('hare');
  expect(reloaded.progress()).toEqual({ mine: 20, theirs: 50 });
  reloaded.game.pause(false);
  vi.advanceTimersByTime(5000);
  expect(reloaded.progress().theirs).toBe(100);
});

it('keeps the player\'s own game on offer through a race, and a link leads back to the race', async () => {
  const [link, hare] = [open('fox').finish(1000), open('hare', 20)];
  hare.game.play('add', 7);
  await hare.take(link);
  hare.game.play('add', 1);
  hare.game.start({ target: 30 });
  expect(hare.resume(hare.opened(link))).toBe(true);
  expect(hare.game.state.value).toMatchObject({ target: 10, sum: 1 });

  const wolf = open('wolf', 20);
  wolf.game.play('add', 7);
  await wolf.take(link);
  wolf.finish(500);
  wolf.game.restore();
  expect([wolf.game.state.value.sum, wolf.game.score.value.ranked]).toEqual([7, true]);
  expect(wolf.match.value).toBeUndefined();
});

it.each([
  ['help', ({ game }) => game.watchHelp(signal(true))],
  ['undo', ({ game }) => game.play('add', 2) && game.play('back', 1)],
  ['repeat', ({ game }) => game.play('add', 1) && game.start({ target: 10, given: true })],
])('names %s, and gives the round to a slower clean game', async (aid, spoil) => {
  const hare = open('hare', 20);
  await hare.take(open('fox').finish(9000));
  spoil(hare);
  hare.finish(1000);
  expect(hare.duel.value).toMatchObject({ mine: { aids: [aid] }, score: [0, 1] });
});

it('lets only the first ending of a round count', async () => {
  const [link, hare] = [open('fox').finish(2000), open('hare', 20)];
  await hare.take(link);
  hare.finish(1000);
  expect(hare.historyOf(hare.opened(link))).toMatchObject({ isRepeat: true });
  expect(hare.firstDuel(hare.opened(link)).mine.ms).toBe(1000);
  await hare.take(link);
  hare.finish(500);
  expect(hare.duel.value).toMatchObject({ score: [1, 0], isLate: true, mine: { aids: ['repeat'] } });
});

it('knows the player\'s own links', async () => {
  const [fox, hare] = [open('fox'), open('hare', 20)];
  const link = fox.finish(2000);
  expect([fox, hare].map((player) => player.opened(link).isOwn)).toEqual([true, false]);
  await hare.take(link);
  hare.finish(1000);
  expect(hare.receive(hare.opened(hare.answer())))
    .toMatchObject({ score: [1, 0], mine: { ms: 1000 } });
});

it.each([
  ['its date\'s own', dailyDeal('2027-01-15'), '2027-01-15'],
  ['of a friend who is a day ahead', dailyDeal('2027-01-16'), '2027-01-16'],
  ['of a later day', dailyDeal('2027-01-17'), undefined],
  ['not its date\'s own', { target: 2, daily: '2027-01-15' }, undefined],
])('plays a daily board that is %s', async (_, deal, daily) => {
  const [fox, hare] = [open('fox'), open('hare', 20)];
  fox.game.start(deal);
  await hare.take(fox.finish(2000));
  hare.finish(1000);
  expect(hare.game.result.value).toMatchObject({ daily, ranked: daily !== undefined });
  expect([hare.duel.value.score, fox.game.result.value.ranked]).toEqual([[1, 0], true]);
});

it('races on the date\'s own board, though a game on an older board of that date is under way', async () => {
  const [fox, hare] = [open('fox'), open('hare')];
  fox.game.start(dailyDeal('2027-01-15'));
  hare.game.start({ target: 40, daily: '2027-01-15' });
  hare.game.play('add', 1);
  await hare.take(fox.finish(2000));
  expect(hare.game.state.value).toMatchObject({ target: 15, sum: 0 });
});

it('answers a daily challenge by the first try that came before it, once', async () => {
  const [fox, hare, wolf] = ['fox', 'hare', 'wolf'].map((name) => open(name));
  [fox, hare, wolf].forEach(({ game }) => game.start(dailyDeal('2027-01-15')));
  wolf.game.watchHelp(signal(true));
  const [link] = [fox.finish(2000), hare.finish(1000), wolf.finish(1000)];
  hare.game.start({ target: 30 });
  expect(await wolf.dailyTry(wolf.opened(link))).toBeUndefined();
  expect(await fox.dailyTry(fox.opened(link))).toBeUndefined();
  const opened = hare.opened(link);
  const ending = await hare.dailyTry(opened);
  [1, 2].forEach(() => hare.answerWith(opened, ending));
  expect(fox.receive(fox.opened(hare.writeAnswer(opened, hare.firstDuel(opened)))))
    .toMatchObject({ score: [0, 1], theirs: { ms: 1000, aids: [] } });
  expect(hare.match.value).toBeUndefined();
});

const run = (fields) => ({
  ms: 5000, moves: 50, percent: 100, aids: [], ...fields,
});

it.each([
  ['percent', { aids: ['help'], ms: 9000 }, { percent: 99 }],
  ['percent', { percent: 60 }, { percent: 50, ms: 1 }],
  ['clean', { ms: 9000 }, { aids: ['undo'] }],
  ['time', { aids: ['help', 'undo'] }, { aids: ['help'], ms: 5010 }],
  ['moves', { ms: 5009, moves: 49 }, {}],
])('decides by %s', (by, better, worse) => {
  expect(compareRuns(run(better), run(worse), true)).toEqual({ by, isMine: true });
  expect(compareRuns(run(worse), run(better), true)).toEqual({ by, isMine: false });
  expect(compareRuns(run(better), run(better), true)).toBeUndefined();
});
