import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { createCurrentGame } from './current-game.ts';
import { race } from '../testing/race.ts';

const KEY = 'igroteka:race:game';
const showHelp = (tab) => tab.watchHelp(signal(true));
let browser;
beforeEach(() => {
  browser = freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
});
afterEach(() => vi.useRealTimers());

function openTab(rules = race) {
  const present = signal(true);
  const store = createStore('race');
  const session = createCurrentGame({
    store, rules, watched: present, firstDeal: () => ({ target: 10 }),
  });
  return { ...session, present, store };
}
const filed = (tab) => vi.waitUntil(() => tab.results.value);

it('keeps the time spent thinking when its page is killed, for that game alone', () => {
  const killed = openTab();
  killed.play('add', 4);
  vi.advanceTimersByTime(41_700);
  vi.clearAllTimers();
  const next = openTab();
  expect(next.elapsed()).toBe(41_000);
  next.start({ target: 10 });
  next.play('add', 1);
  vi.clearAllTimers();
  expect(openTab().elapsed()).toBe(0);
});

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

it('starts no deal that it could not load again', () => {
  const tab = openTab();
  tab.play('add', 4);
  expect(tab.start({ target: 'far' })).toBe(false);
  expect([tab.state.value.sum, openTab().state.value.sum]).toEqual([4, 4]);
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
  showHelp(tab);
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

it('gives one result, the first, to a game that is open in three tabs', async () => {
  const [one, two, frozen] = [openTab(), openTab(), openTab()];
  frozen.play('add', 1);
  one.play('add', 10);
  await filed(one);
  browser.fire('storage', { key: KEY });
  expect(two.phase.value).toBe('won');
  frozen.play('add', 9);
  expect(await filed(frozen)).toMatchObject([{ moves: 1 }]);
});

it('keeps both results where two tabs deal one blank game differently', async () => {
  const tabs = [openTab(), openTab()];
  for (const [index, tab] of tabs.entries()) {
    tab.redeal({ target: index + 1 });
    tab.play('add', index + 1);
    await filed(tab);
  }
  expect((await tabs[0].archive.results()).map(({ category }) => category)).toEqual(['1', '2']);
});

it('takes over, in a tab with no move made, a game that another tab puts down', () => {
  const [one, two] = [openTab(), openTab()];
  one.play('add', 3);
  vi.advanceTimersByTime(2000);
  one.present.value = false;
  browser.fire('storage', { key: KEY });
  expect([two.state.value.sum, two.elapsed()]).toEqual([3, 2000]);
});

it('opens a game in a later version of its puzzle, which an older tab then leaves alone', () => {
  const old = openTab();
  old.play('add', 3);
  const later = openTab({
    ...race, version: 2, kinds: [...race.kinds, 'skip'],
  });
  expect(later.state.value).toMatchObject({ sum: 3 });
  later.play('skip', 1);
  const saved = browser.items.get(KEY);
  browser.fire('storage', { key: KEY });
  old.play('add', 1);
  expect([browser.items.get(KEY), old.store.problems.value]).toEqual([saved, ['newer']]);
});

describe('a pause', () => {
  it('holds through help, a move, a return and a reload, and reaches another tab', () => {
    const tab = openTab();
    tab.play('add', 4);
    const other = openTab();
    vi.advanceTimersByTime(1000);
    tab.pause(true);
    showHelp(tab);
    tab.present.value = false;
    tab.present.value = true;
    expect(tab.play('add', 1)).toBe(false);
    browser.fire('storage', { key: KEY });
    const reloaded = openTab();
    vi.advanceTimersByTime(9000);
    for (const each of [tab, other, reloaded]) {
      expect([each.paused.value, each.elapsed()]).toEqual([true, 1000]);
    }
  });
});

describe('help', () => {
  it('lifts a pause when it is asked for, and leaves one that was made while it was on its way', () => {
    const tab = openTab();
    const isShown = signal(false);
    tab.watchHelp(isShown);
    tab.play('add', 4);
    tab.pause(true);
    const isSameGame = tab.requestHelp();
    expect([tab.paused.value, tab.unranked.value]).toEqual([false, undefined]);
    tab.pause(true);
    isShown.value = true;
    expect([tab.paused.value, tab.unranked.value, isSameGame()]).toEqual([true, 'help', true]);
  });

  it('is not for the game that has replaced the one that asked', () => {
    const tab = openTab();
    const isSameGame = tab.requestHelp();
    tab.start({ target: 7 });
    expect(isSameGame()).toBe(false);
  });
});

it('folds a saved game once when it opens', () => {
  openTab().play('add', 4);
  const apply = vi.fn(race.apply);
  openTab({ ...race, apply });
  expect(apply).toHaveBeenCalledTimes(1);
});

describe('a replaced game', () => {
  it('returns whole after two new games and a reload, and no longer after a move', () => {
    const tab = openTab();
    tab.play('add', 4);
    vi.advanceTimersByTime(2500);
    tab.sharingRisk().accept();
    const log = tab.log.value;
    tab.start({ target: 7 });
    tab.start({ target: 8 }, [{ at: 0, kind: 'add', value: 1 }]);
    showHelp(tab);
    vi.advanceTimersByTime(60_000);
    const reloaded = openTab();
    reloaded.restore();
    expect([reloaded.log.value, reloaded.elapsed(), reloaded.unranked.value]).toEqual([log, 2500, 'shared']);
    expect(reloaded.canRestore.value).toBe(false);

    reloaded.start({ target: 7 });
    reloaded.play('add', 1);
    expect(openTab().canRestore.value).toBe(false);
  });

  it('is not offered if it had not begun, or was over', () => {
    const tab = openTab();
    tab.start({ target: 1 });
    expect(tab.canRestore.value).toBe(false);
    tab.play('add', 1);
    tab.start({ target: 2 });
    expect(tab.canRestore.value).toBe(false);
  });

  it('loses its ranking if its review is seen meanwhile', async () => {
    const tab = openTab();
    tab.play('add', 4);
    const log = tab.log.value;
    tab.start({ target: 7 });
    (await tab.rankingRiskOf(log)).accept();
    tab.restore();
    expect(tab.unranked.value).toBe('seen');
  });
});

describe('the daily board', () => {
  const DAILY = { target: 5, daily: '2026-03-14' };
  const startDaily = async (tab = openTab()) => {
    await tab.startDaily(DAILY);
    return tab;
  };
  beforeEach(() => { vi.setSystemTime(new Date('2026-03-14T12:00')); });

  it('goes on if it is in hand or on offer, and is ranked until its attempt is spent', async () => {
    const tab = await startDaily();
    tab.play('add', 1);
    await startDaily(tab);
    tab.start({ target: 9 });
    await startDaily(tab);
    expect([tab.state.value.sum, tab.unranked.value]).toEqual([1, undefined]);
  });

  it.each([
    ['help in a game that was abandoned', (tab) => showHelp(tab)],
    ['a loss', (tab) => tab.play('add', 6)],
    ['a replay that was seen', async (tab) => (await tab.rankingRiskOf({ deal: DAILY, events: [] }, DAILY)).accept()],
  ])('is spent by %s, also for a game under way in another tab', async (_, spend) => {
    const other = await startDaily();
    other.play('add', 1);
    const tab = openTab();
    tab.start({ target: 9 });
    tab.play('add', 1);
    await spend(await startDaily(tab));
    other.play('add', 4);
    expect(other.result.value).toMatchObject({ won: true, ranked: false });
    expect((await startDaily(other)).unranked.value).toBe('repeat');
    expect(await other.rankingRiskOf({ deal: DAILY, events: [] }, DAILY)).toBeUndefined();
  });

  it('knows of help that the first release noted', async () => {
    browser.items.set('igroteka:race:helped-daily', JSON.stringify({ version: 1, data: DAILY.daily }));
    expect((await startDaily()).unranked.value).toBe('repeat');
  });
});
