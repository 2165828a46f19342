import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { createSession } from './session.ts';
import { race } from '../testing/race.ts';

const KEY = 'igroteka:race:game';
let browser;
beforeEach(() => {
  browser = freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
});
afterEach(() => vi.useRealTimers());

function openTab(puzzle = race) {
  const present = signal(true);
  const store = createStore('race');
  const session = createSession({
    store, puzzle, present, firstDeal: () => ({ target: 10 }),
  });
  return { ...session, present, store };
}
const filed = (tab) => vi.waitUntil(() => tab.results.value);

it('runs the clock from the first move to the last, except while paused or away', async () => {
  const tab = openTab();
  vi.advanceTimersByTime(5000);
  tab.play('add', 4);
  vi.advanceTimersByTime(1500);
  tab.pause(true);
  vi.advanceTimersByTime(60_000);
  tab.pause(false);
  tab.present.value = false;
  vi.advanceTimersByTime(60_000);
  expect(tab.paused.value).toBe(true);
  tab.present.value = true;
  vi.advanceTimersByTime(700);
  tab.play('add', 6);
  vi.advanceTimersByTime(60_000);
  expect([tab.elapsed(), tab.seconds.value, vi.getTimerCount()]).toEqual([2200, 2, 0]);
  expect(await filed(tab)).toMatchObject([{ won: true, ms: 2200, moves: 2 }]);
});

it('changes nothing for an illegal event', () => {
  const tab = openTab();
  const saved = browser.items.get(KEY);
  expect([tab.play('add', 0), tab.start({ target: 3 }, [{ at: 0, kind: 'add', value: 0 }])]).toEqual([false, false]);
  expect([tab.log.value, browser.items.get(KEY)])
    .toEqual([{ deal: { target: 10 }, events: [] }, saved]);
});

it('resumes exactly, with the time since the last move', () => {
  const tab = openTab();
  tab.play('add', 4);
  vi.advanceTimersByTime(900);
  tab.play('back', 1);
  vi.advanceTimersByTime(3000);
  browser.fire('pagehide');
  const next = openTab();
  expect([next.log.value, next.state.value.sum, next.elapsed()]).toEqual([tab.log.value, 3, 3900]);
});

it('sets aside a save whose moves are impossible', () => {
  openTab().play('add', 4);
  browser.items.set(KEY, browser.items.get(KEY).replace('[0,0,4]', '[0,0,10,0,0,1]'));
  const tab = openTab();
  expect([tab.phase.value, tab.store.problems.value]).toEqual(['ready', ['damaged']]);
});

it('files a finished game on the next load, if its page was killed first', async () => {
  openTab().play('add', 10);
  const items = new Map(browser.items);
  browser = freshBrowser();
  items.forEach((value, key) => browser.items.set(key, value));
  expect(await filed(openTab())).toHaveLength(1);
  expect(await filed(openTab())).toHaveLength(1);
});

it('counts a lost game that is taken back and won as one game', async () => {
  const tab = openTab();
  tab.play('add', 11);
  await filed(tab);
  tab.play('back', 5);
  expect(await tab.archive.results()).toMatchObject([{ won: false }]);
  tab.play('add', 4);
  expect(await filed(tab)).toMatchObject([{ won: true, moves: 3 }]);
});

it('follows another tab in the same game, and never writes over its newer one', () => {
  const one = openTab();
  one.play('add', 1);
  const two = openTab();
  one.play('add', 1);
  browser.fire('storage', { key: KEY });
  expect(two.state.value.sum).toBe(2);
  one.start({ target: 7 });
  browser.fire('storage', { key: KEY });
  two.present.value = false;
  expect([two.state.value.sum, openTab().state.value.target]).toEqual([2, 7]);
});

it('keeps the records of two tabs that finish the same saved game differently', async () => {
  const [one, two] = [openTab(), openTab()];
  one.play('add', 10);
  await filed(one);
  two.play('add', 4);
  two.play('add', 6);
  expect((await filed(two)).map(({ moves }) => moves).sort()).toEqual([1, 2]);
});

it('takes over, in a tab with no move made, a game that another tab puts down', () => {
  const [one, two] = [openTab(), openTab()];
  one.play('add', 3);
  vi.advanceTimersByTime(2000);
  one.present.value = false;
  browser.fire('storage', { key: KEY });
  expect([two.state.value.sum, two.elapsed()]).toEqual([3, 2000]);
});

it('migrates a game to a later version of its puzzle, which an older tab then leaves alone', () => {
  const old = openTab();
  old.play('add', 3);
  const later = openTab({
    ...race, version: 2, kinds: [...race.kinds, 'skip'], migrate: (log) => ({ ...log, deal: { target: 20 } }),
  });
  expect(later.state.value).toMatchObject({ sum: 3, target: 20 });
  later.play('skip', 1);
  const saved = browser.items.get(KEY);
  browser.fire('storage', { key: KEY });
  old.play('add', 1);
  expect([browser.items.get(KEY), old.store.problems.value]).toEqual([saved, ['newer']]);
});

it('remembers help on a daily board after the game is abandoned', () => {
  const date = '2026-03-14';
  const tab = openTab({ ...race, score: ({ sum }) => ({ daily: date, ranked: sum < 5 }) });
  tab.play('add', 3);
  expect(tab.hadHelpOn(date)).toBe(false);
  tab.play('add', 3);
  tab.start({ target: 9 });
  expect([date, '2026-03-15'].map(openTab().hadHelpOn)).toEqual([true, false]);
});
