// Another page copies a puzzle's save into a backup without the puzzle's code.
import { signal } from '@preact/signals-core';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { formatBackup } from '@igroteka/game-core/storage/backup';
import { restoreIncoming } from '@igroteka/game-core/storage/incoming';
import { formatSiteBackup, parseSiteBackup } from '@igroteka/game-core/storage/site-backup';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { createCurrentGame } from './current-game.ts';
import { race } from '../testing/race.ts';

beforeEach(() => {
  freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
});
afterEach(() => vi.useRealTimers());

async function openTab() {
  const store = createStore('race');
  const game = createCurrentGame({
    store, rules: race, watched: signal(true), firstDeal: () => ({ target: 1000 }),
  });
  await restoreIncoming(store);
  return { ...game, store };
}
const fileFromHub = async () => (await formatSiteBackup(createStore('hub'))).text;
const loadAtHub = async (file) => (await parseSiteBackup(createStore('hub'), file)).value.restore(true);

it('gives what the puzzle’s own page would: a long game in one piece', async () => {
  const tab = await openTab();
  tab.play('add', 1);
  tab.start({ target: 999 });
  for (let move = 0; move < 450; move += 1) tab.play('add', 1);
  const [{ slots: copied }] = JSON.parse(await fileFromHub()).others;
  const { slots: own } = JSON.parse(await formatBackup(tab.store));
  expect(copied).toEqual(own);
  expect(copied.game.data.log.events).toHaveLength(450 * 3);
});

it('comes to a new device with its clock, and with no blank game on offer', async () => {
  (await openTab()).play('add', 4);
  vi.advanceTimersByTime(17_000);
  const file = await fileFromHub();
  vi.clearAllTimers();
  freshBrowser();
  await loadAtHub(file);
  const tab = await openTab();
  expect([tab.state.value.sum, tab.canRestore.value, tab.score.value.ranked])
    .toEqual([4, false, true]);
  expect(tab.elapsed()).toBe(17_000);
});

it('sets no record once its board has been played out here', async () => {
  (await openTab()).play('add', 4);
  const file = await fileFromHub();
  const next = await openTab();
  next.play('add', 996);
  next.start({ target: 5 });
  await loadAtHub(file);
  const last = await openTab();
  last.play('add', 996);
  expect(last.result.value).toMatchObject({ won: true, ranked: false });
});
