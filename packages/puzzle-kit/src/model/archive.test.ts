import * as v from 'valibot';
import { expect, it } from 'vitest';
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { createArchive, RECENT_REPLAYS } from './archive.ts';
import { logFormat } from './log-format.ts';
import { race, resultOf } from '../testing/race.ts';

it('drops only the logs of old games that hold no record and are no daily ones', async () => {
  freshBrowser();
  const store = createStore('race');
  const archive = createArchive(store, { version: 1, schema: v.string() });
  // Games 0 to 9 are the fastest, and 20 to 29 the shortest.
  const games = Array.from({ length: RECENT_REPLAYS + 40 }, (_, index) => resultOf({
    finishedAt: index, ms: index, moves: index >= 20 && index < 30 ? 1 : 50,
  }));
  games[30].daily = '2027-03-08';
  await store.collections.get('results').putAll(games.slice(0, -1).map((game) => [game.id, game]));
  await store.collections.get('replays').putAll(games.map((game) => [game.id, 'log']));
  expect(await archive.add(games.at(-1), 'log')).toEqual(games);
  const kept = new Set(await archive.replayIds());
  const range = (from) => Array.from({ length: 10 }, (_, index) => String(from + index));
  expect(games.map(({ id }) => id).filter((id) => !kept.has(id)))
    .toEqual([...range(10), ...range(30).slice(1)]);
});

it('keeps the log of a game that ends while the clock is set back', async () => {
  freshBrowser();
  const store = createStore('race');
  const archive = createArchive(store, { version: 1, schema: v.string() });
  const games = Array.from({ length: RECENT_REPLAYS }, (_, at) => (
    resultOf({ finishedAt: 900 + at })
  ));
  await store.collections.get('results').putAll(games.map((game) => [game.id, game]));
  await archive.add(resultOf({ finishedAt: 5, won: false }), 'early');
  const all = await archive.add(resultOf({ finishedAt: 5000 }), 'late');
  expect(all.slice(-2).map(({ finishedAt }) => finishedAt)).toEqual([5, 5000]);
  expect(await archive.replay('5')).toBe('early');
});

it('keeps both endings that two devices filed under one id, each with its own log', async () => {
  async function device(ms) {
    freshBrowser();
    const store = createStore('race');
    const archive = createArchive(store, logFormat(race));
    const log = { deal: { target: 1 }, events: [{ at: ms, kind: 'add', value: 1 }] };
    await archive.add(resultOf({ id: 'shared', finishedAt: ms, ms }), log);
    return { store, archive, file: await formatBackup(store) };
  }
  for (const [there, here] of [[5, 9], [9, 5]]) {
    const [{ file }, { store, archive }] = [await device(there), await device(here)];
    for (const restore of Array(2).fill((await parseBackup(store, file)).value)) await restore();
    const times = (await archive.results())
      .map(async ({ id, ms }) => [ms, (await archive.replay(id)).events[0].at]);
    expect(await Promise.all(times)).toEqual([[5, 5], [9, 9]]);
  }
});
