import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { addDays } from '@igroteka/game-core/calendar';
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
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

function openTab(rules = race, save = '') {
  const present = signal(true);
  const store = createStore('race', save);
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

it('gives one result to a game that is open in three tabs, and reads the save before each move', async () => {
  const [one, two, frozen] = [openTab(), openTab(), openTab()];
  frozen.play('add', 1);
  one.play('add', 9);
  await filed(one);
  expect([frozen.play('add', 9), frozen.phase.value]).toEqual([false, 'won']);
  browser.fire('storage', { key: KEY });
  expect(await filed(two)).toMatchObject([{ moves: 2 }]);
});

it('does not deal a blank game again once another tab has begun it', () => {
  const [one, two] = [openTab(), openTab()];
  one.redeal({ target: 5 });
  one.play('add', 1);
  expect([two.redeal({ target: 6 }), two.state.value.target]).toEqual([false, 5]);
});

describe('the tab in charge', () => {
  const playMany = (tab, count) => Array.from({ length: count }, () => tab.play('add', 1));

  it('offers back a game that a closed tab left, from a tab that showed a finished one', () => {
    const idle = openTab();
    idle.play('add', 10);
    const closed = openTab();
    closed.start({ target: 1000 });
    playMany(closed, 420);
    idle.start({ target: 7 });
    idle.restore();
    expect([idle.state.value.sum, openTab().state.value.sum]).toEqual([420, 420]);
  });

  it('counts the time that the board was studied in another tab', () => {
    const playing = openTab();
    playing.play('add', 1);
    playing.present.value = false;
    const studying = openTab();
    vi.advanceTimersByTime(17_300);
    studying.present.value = false;
    playing.present.value = true;
    vi.advanceTimersByTime(2900);
    playing.play('add', 9);
    expect(playing.result.value).toMatchObject({ ranked: true, ms: 20_200 });
  });

  it('keeps two windows’ long games whole, even if one writes before it has heard of the other', () => {
    const [left, right] = [openTab(), openTab()];
    left.start({ target: 1000 });
    playMany(left, 450);
    right.start({ target: 2000 });
    for (let turn = 0; turn < 210; turn += 1) {
      left.play('add', 1);
      const unheard = browser.items.get(KEY);
      right.play('add', 1);
      if (turn % 2 === 0) {
        // The left window still reads its own save, and writes over the right one's.
        browser.items.set(KEY, unheard);
        left.play('add', 1);
      }
      expect(openTab().store.problems.value).toEqual([]);
      vi.clearAllTimers();
    }
    expect([left.state.value.sum, right.state.value.sum]).toEqual([765, 210]);
    const reopened = openTab();
    reopened.restore();
    expect(reopened.state.value.sum).toBe(765);
  });

  it('stores its last moves again, if another window put its game aside before it heard of them', () => {
    const [left, right] = [openTab(), openTab()];
    left.play('add', 1);
    const unheard = browser.items.get(KEY);
    playMany(left, 3);
    browser.items.set(KEY, unheard);
    right.start({ target: 6 });
    browser.fire('storage', { key: KEY });
    right.restore();
    expect(right.state.value.sum).toBe(4);
  });

  it('keeps both games where two windows start one at the same moment', () => {
    const [left, right] = [openTab(), openTab()];
    const unheard = new Map(browser.items);
    left.start({ target: 5 });
    browser.items.clear();
    unheard.forEach((text, key) => browser.items.set(key, text));
    right.start({ target: 6 });
    browser.fire('storage', { key: KEY });
    [left, right].forEach((tab) => tab.play('add', 1));
    expect([left, right].map(({ state }) => state.value))
      .toMatchObject([{ target: 5, sum: 1 }, { target: 6, sum: 1 }]);
  });

  it('goes on, ranked, with the oldest game that waits', () => {
    const [old, other] = [openTab(), openTab()];
    old.play('add', 1);
    old.present.value = false;
    [11, 12, 13].forEach((target) => other.start({ target }) && other.play('add', 1));
    old.present.value = true;
    playMany(old, 2);
    expect([old.state.value.sum, old.unranked.value]).toEqual([3, undefined]);
  });

  it('remembers how long a waiting game was studied, through any number of others', () => {
    const [studying, other] = [openTab(), openTab()];
    studying.play('add', 1);
    other.start({ target: 2 });
    vi.advanceTimersByTime(60_000);
    studying.present.value = false;
    for (let game = 0; game < 10; game += 1) {
      other.play('add', 1);
      vi.advanceTimersByTime(1000);
      other.play('add', 1);
      other.start({ target: 2 });
    }
    expect(JSON.parse(browser.items.get('igroteka:race:clock')).data)
      .toContainEqual({ id: studying.id.value, elapsed: 60_000 });
  });

  it('on a full disk does not write a new game over one that has nowhere to wait', () => {
    const tab = openTab();
    tab.start({ target: 1000 });
    playMany(tab, 420);
    const { setItem } = browser.storage;
    const full = vi.spyOn(browser.storage, 'setItem').mockImplementation((key, text) => {
      if (text.length > 1000) throw new DOMException('', 'QuotaExceededError');
      setItem(key, text);
    });
    tab.start({ target: 7 });
    full.mockRestore();
    expect([tab.store.problems.value, openTab().state.value.sum]).toEqual([['full'], 420]);
  });

  it('leaves a hidden tab no work, until it is shown', () => {
    const apply = vi.fn(race.apply);
    const [playing, hidden] = [openTab(), openTab({ ...race, apply })];
    hidden.present.value = false;
    for (const value of [1, 2, 3]) {
      playing.play('add', value);
      browser.fire('storage', { key: KEY });
    }
    expect(apply).not.toHaveBeenCalled();
    hidden.present.value = true;
    expect([hidden.state.value.sum, apply.mock.calls.length]).toEqual([6, 3]);
  });
});

describe('help belongs to the board', () => {
  const DAILY = { target: 50, daily: '2026-03-14' };
  const restore = async (tab, file) => (await parseBackup(tab.store, file)).value();

  it('when it was seen in another tab before the first move', () => {
    const [playing, helped] = [openTab(), openTab()];
    showHelp(helped);
    playing.play('add', 10);
    expect(playing.result.value).toMatchObject({ won: true, ranked: false });
  });

  it.each([
    ['a hint', showHelp, 'help'],
    ['nothing', () => undefined, undefined],
  ])('when the same board was begun again, with %s, and the first game brought back', (_, act, reason) => {
    const tab = openTab();
    tab.play('add', 1);
    tab.start({ target: 10, given: true });
    act(tab);
    tab.restore();
    expect([tab.state.value.sum, tab.unranked.value]).toEqual([1, reason]);
  });

  it.each([[DAILY, 'repeat'], [{ target: 50 }, 'copy']])('when an older backup of %j is restored', async (deal, reason) => {
    const tab = openTab();
    tab.start(deal);
    tab.play('add', 1);
    const file = await formatBackup(tab.store);
    showHelp(tab);
    tab.play('add', 49);
    tab.start({ target: 7 });
    await restore(tab, file);
    expect([tab.state.value.sum, tab.unranked.value]).toEqual([1, reason]);
  });

  it('so the daily board waits with its clock, and is spent if it is ever dropped', async () => {
    const tab = openTab();
    await tab.startDaily(DAILY);
    tab.play('add', 49);
    vi.advanceTimersByTime(30_000);
    const playOthers = (count, daily?) => Array.from({ length: count }).forEach((_, day) => {
      tab.start({ target: 100 + day, daily: daily && addDays('2026-04-01', day) });
      tab.play('add', 1);
    });
    playOthers(4);
    playOthers(30, true);
    await tab.startDaily(DAILY);
    expect([tab.state.value.sum, tab.elapsed(), tab.unranked.value])
      .toEqual([49, 30_000, undefined]);
    playOthers(32, true);
    await tab.startDaily(DAILY);
    expect([tab.state.value.sum, tab.unranked.value]).toEqual([0, 'repeat']);
  });
});

it('keeps the later moves on offer when a backup takes a game back, and one clock for both', async () => {
  const tab = openTab();
  tab.play('add', 1);
  const file = await formatBackup(tab.store);
  tab.play('add', 5);
  for (const restore of Array(2).fill((await parseBackup(tab.store, file)).value)) await restore();
  expect(tab.state.value.sum).toBe(1);
  vi.advanceTimersByTime(9000);
  tab.restore();
  expect([tab.state.value.sum, tab.elapsed(), tab.unranked.value]).toEqual([6, 9000, undefined]);
  tab.play('add', 4);
  tab.restore();
  expect([tab.state.value.sum, tab.unranked.value]).toEqual([1, 'copy']);
});

it('keeps the games that end while IndexedDB hangs, for the next load', async () => {
  const hung = vi.spyOn(indexedDB, 'open').mockReturnValue({});
  // A save of its own, as the tabs of earlier tests may still be filing their games.
  const tab = openTab(race, 'hung');
  for (const target of [1, 2]) {
    tab.start({ target });
    tab.play('add', target);
    await vi.advanceTimersByTimeAsync(1000);
  }
  tab.start({ target: 3 });
  await vi.advanceTimersByTimeAsync(4000);
  hung.mockRestore();
  const { archive } = openTab(race, 'hung');
  expect([(await archive.results()).length, (await archive.replayIds()).length]).toEqual([2, 2]);
});

it('carries the time spent thinking to another device', async () => {
  const tab = openTab();
  tab.play('add', 1);
  vi.advanceTimersByTime(7300);
  tab.present.value = false;
  const file = await formatBackup(tab.store);
  freshBrowser();
  const other = openTab();
  await (await parseBackup(other.store, file)).value();
  expect([other.elapsed(), other.unranked.value]).toEqual([7300, undefined]);
});

it('offers the game that an earlier release kept inside the current one', () => {
  const game = (id, events) => ({
    id, log: { deal: { target: 10 }, events }, elapsed: 900, playedAt: 1,
  });
  browser.items.set(KEY, JSON.stringify({ version: 2, data: { ...game('new', []), replaced: game('old', [0, 0, 4]) } }));
  openTab();
  const tab = openTab();
  tab.restore();
  expect([tab.state.value.sum, tab.elapsed(), tab.canRestore.value]).toEqual([4, 900, false]);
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
    ['a loss', (tab) => tab.start(DAILY) && tab.play('add', 6)],
    ['a replay that was seen', async (tab) => (await tab.rankingRiskOf({ deal: DAILY, events: [] }, () => DAILY)).accept()],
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
    expect(await other.rankingRiskOf({ deal: DAILY, events: [] }, () => DAILY)).toBeUndefined();
  });

  it('files how late it was finished, and that the solver played in it, whatever help followed', async () => {
    const tab = await startDaily();
    tab.watchHelp(signal(true), 'solver');
    showHelp(tab);
    vi.setSystemTime(new Date('2026-03-16T00:01'));
    tab.play('add', 5);
    expect((await filed(tab))[0]).toMatchObject({ daysLate: 2, autoSolved: true });
  });

  it('keeps an ordinary game on offer while it is played, but not another day’s', async () => {
    const tab = openTab();
    tab.play('add', 2);
    await startDaily(tab);
    tab.play('add', 1);
    const reloaded = openTab();
    reloaded.restore();
    expect(reloaded.state.value).toMatchObject({ target: 10, sum: 2 });
    await startDaily(reloaded);
    await reloaded.startDaily({ target: 7, daily: '2026-03-13' });
    reloaded.play('add', 1);
    expect(reloaded.canRestore.value).toBe(false);
  });

  it('warns before a replay of a past day’s board', async () => {
    const past = { target: 7, daily: '2026-03-01' };
    const dealer = (date) => (date === past.daily ? past : DAILY);
    expect(await openTab().rankingRiskOf({ deal: past, events: [] }, dealer)).toMatchObject({ of: 'daily' });
  });

  it('knows of help that the first release noted', async () => {
    browser.items.set('igroteka:race:helped-daily', JSON.stringify({ version: 1, data: DAILY.daily }));
    expect((await startDaily()).unranked.value).toBe('repeat');
  });
});
