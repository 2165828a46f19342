import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser, journalWritten } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import {
  afterEach, expect, it, vi,
} from 'vitest';
import { race } from '../testing/race.ts';
import { createCurrentGame } from './current-game.ts';
import { pruneEmbedSaves } from './embed-saves.ts';

afterEach(() => vi.useRealTimers());

/** Each post is opened a second after the last. */
function openPost(name) {
  vi.setSystemTime(Date.now() + 1000);
  const store = createStore('race');
  ['game', 'link'].forEach((slot) => store.suffixes.set(slot, `~${name}`));
  localStorage.setItem(`igroteka:race:link~${name}`, '{}');
  const game = createCurrentGame({
    store, rules: race, watched: signal(true), firstDeal: () => ({ target: 250 }),
  });
  return { ...game, store };
}

it('removes for good the oldest games of embeds that hold no progress', async () => {
  const { items } = freshBrowser();
  vi.stubGlobal('addEventListener', vi.fn());
  vi.useFakeTimers({ toFake: ['Date'] });
  const own = openPost('own');
  openPost('untouched');
  const won = openPost('won');
  for (let move = 0; move < 250; move += 1) won.play('add', 1);
  openPost('begun').play('add', 1);
  const takenBack = openPost('takenBack');
  takenBack.play('add', 251);
  takenBack.play('back', 2);
  const offering = openPost('offering');
  offering.play('add', 1);
  offering.start({ target: 7 });
  items.set('igroteka:race:game~newer', '{"version":99,"data":{}}');
  const recent = Array.from({ length: 30 }, (_, post) => `recent${post}`);
  recent.forEach(openPost);
  await journalWritten();
  expect([...items.keys()].join()).toContain('game~won:page:');

  pruneEmbedSaves(own.store, race);
  await journalWritten();
  await own.store.recover();
  const left = new Set([...items.keys()].flatMap((key) => /~(\w+)/.exec(key)?.[1] ?? []));
  expect(left).toEqual(new Set(['own', 'begun', 'takenBack', 'offering', 'newer', ...recent]));
});
