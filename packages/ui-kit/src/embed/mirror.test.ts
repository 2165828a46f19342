import { ownBackend } from '@igroteka/game-core/storage/backend';
import { createStore, prefixOf } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import * as v from 'valibot';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { serveStorage } from './host-storage.ts';
import { mirrorToHost } from './mirror.ts';

const format = { version: 1, schema: v.number() };
const HOSTED = 'igroteka:toy:@@site::';
const fail = (name) => () => { throw new DOMException('', name); };
const text = (data, revision) => JSON.stringify({ version: 1, data, revision });

/** An origin's storage. Its table is the real one, under a prefix of its own. */
let origins = 0;
function storage() {
  origins += 1;
  const mark = `${origins}|`;
  const texts = new Map();
  const { table } = ownBackend();
  const marked = (keys) => keys.map((key) => mark + key);
  return {
    texts,
    items: {
      get: (key) => texts.get(key) ?? null,
      set: (key, value) => (value === null ? texts.delete(key) : texts.set(key, value)),
      keys: (prefix) => [...texts.keys()].filter((key) => key.startsWith(prefix)),
    },
    table: {
      get: (keys) => table.get(marked(keys)),
      keys: async (start) => (await table.keys(mark + start)).map((key) => key.slice(mark.length)),
      rows: async (start) => (await table.rows(mark + start))
        .map(([key, entry]) => [key.slice(mark.length), entry]),
      update: (keys, decide) => table
        .update(marked(keys), (held) => decide(held).map(([key, entry]) => [mark + key, entry])),
    },
  };
}

function blocked() {
  const refuse = fail('SecurityError');
  const reject = async () => refuse();
  return {
    items: { get: refuse, set: refuse, keys: refuse },
    table: {
      get: reject, keys: reject, rows: reject, update: reject,
    },
  };
}

let host;
let closers;
beforeEach(() => {
  const { fire } = freshBrowser();
  vi.stubGlobal('dispatchEvent', ({ type, key }) => fire(type, { key }));
  vi.stubGlobal('document', { requestStorageAccess() {} });
  vi.stubGlobal('navigator', { vendor: 'Google Inc.' });
  host = storage();
  closers = [];
});
afterEach(() => closers.forEach((close) => close()));

function declare(store) {
  return {
    store,
    score: store.slot('score', format, Math.max),
    past: store.collection('past', format, (id, _, theirs) => [[id, theirs]]),
  };
}

async function embed(frame) {
  const { port1, port2 } = new MessageChannel();
  closers.push(serveStorage(port2, HOSTED, host), () => port1.close());
  return declare(createStore('toy', '', await mirrorToHost(port1, prefixOf('toy'), frame)));
}

const seen = async ({ score, past, store }) => (
  [score.read(), Object.fromEntries(await past.all()), store.problems.value]
);

describe.each([['dropped', storage], ['blocked', blocked]])('where a frame’s storage is %s', (_, frame) => {
  it('the save comes back from the host, less what was removed', async () => {
    const { score, past } = await embed(frame());
    score.write(7);
    await past.putAll([['a', 1], ['b', 2]]);
    await past.remove(['a']);
    expect(await seen(await embed(frame()))).toEqual([7, { b: 2 }, []]);
    expect([...host.texts.keys()]).toEqual([`${HOSTED}score`]);
  });

  it('the answer about the microphone crosses in neither direction', async () => {
    host.texts.set(`${HOSTED}microphone`, text(1, 9));
    const { store, past } = await embed(frame());
    const microphone = store.localSlot('microphone', format);
    expect(microphone.read()).toBeUndefined();
    microphone.write(2);
    await past.put('a', 1);
    expect([microphone.read(), ...host.texts.values()]).toEqual([2, text(1, 9)]);
  });

  it('a host’s failing database is no empty history, and costs no result', async () => {
    await (await embed(frame())).past.put('a', 1);
    const failures = ['keys', 'rows', 'get', 'update'].map((name) => vi.spyOn(host.table, name)
      .mockRejectedValue(new DOMException('', 'UnknownError')));
    const { past } = await embed(frame());
    await past.put('b', 2);
    await expect(past.allOrFail()).rejects.toThrow();
    failures.forEach((failure) => failure.mockRestore());
    expect(await seen(await embed(frame()))).toEqual([undefined, { a: 1, b: 2 }, []]);
  });

  it('a full host gets the missed writes once it has room', async () => {
    const game = await embed(frame());
    const full = vi.spyOn(host.items, 'set').mockImplementation(fail('QuotaExceededError'));
    game.score.write(7);
    await game.past.put('a', 1);
    expect(game.store.problems.value).toEqual(frame === blocked ? ['full'] : []);
    full.mockRestore();
    game.store.localSlot('other', format).write(1);
    await game.past.put('a', 1);
    expect((await embed(frame())).score.read()).toBe(7);
  });

  it('a blocked host changes nothing', async () => {
    host = blocked();
    const game = await embed(frame());
    game.score.write(7);
    await game.past.put('a', 1);
    expect(await seen(game)).toEqual([7, { a: 1 }, frame === blocked ? ['blocked'] : []]);
  });
});

it('carries over what a frame has stored, but not its other saves or the microphone', async () => {
  const frame = storage();
  for (const save of ['', 'other']) {
    const { store, score, past } = declare(createStore('toy', save, frame));
    store.localSlot('microphone', format).write(1);
    score.write(7);
    await past.put('a', 1);
  }
  await (await embed(frame)).past.ids();
  expect([[...host.texts.keys()], await host.table.keys('')]).toEqual([[`${HOSTED}score`], [`${HOSTED}past:a`]]);
  expect(await seen(await embed(storage()))).toEqual([7, { a: 1 }, []]);
});

it.each([[2, 3, 20], [3, 2, 10]])('of revision %i in the frame and %i on the host, both keep the later', async (ours, theirs, kept) => {
  const frame = storage();
  frame.texts.set('igroteka:toy:score', text(10, ours));
  host.texts.set(`${HOSTED}score`, text(20, theirs));
  await (await embed(frame)).past.ids();
  expect([...frame.texts.values(), ...host.texts.values()]).toEqual([text(kept, 3), text(kept, 3)]);
});

it('keeps two blocked frames in step', async () => {
  const [one, two] = [await embed(blocked()), await embed(blocked())];
  const heard = new Promise((resolve) => { two.score.watch(resolve); });
  one.score.write(7);
  await Promise.all([one.past.put('a', 1), two.past.put('b', 2)]);
  expect([await heard, await seen(two)]).toEqual([7, [7, { a: 1, b: 2 }, []]]);
});

it('starts without waiting for the history', async () => {
  host.texts.set(`${HOSTED}score`, text(7, 1));
  host.table.keys = () => new Promise(() => {});
  expect((await embed(storage())).score.read()).toBe(7);
});

it('gives a host nothing in a browser whose frames share the storage of the game’s own site', async () => {
  vi.stubGlobal('document', {});
  const frame = storage();
  const { score, past } = await embed(frame);
  score.write(7);
  await past.put('a', 1);
  expect([frame.texts.size, host.texts.size, await host.table.keys('')]).toEqual([1, 0, []]);
});

it('in Safari, says that nothing will last if the host can keep nothing', async () => {
  vi.stubGlobal('navigator', { vendor: 'Apple Computer, Inc.' });
  host = blocked();
  expect((await embed(storage())).store.problems.value).toEqual(['blocked']);
});
