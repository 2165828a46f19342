import { entries } from 'idb-keyval';
import * as v from 'valibot';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { parseBackup } from './backup.ts';
import { connect } from './database.ts';
import { restoreIncoming } from './incoming.ts';
import { takeTheirs, unionOf } from './merge.ts';
import { formatSiteBackup, parseSiteBackup } from './site-backup.ts';
import { createStore } from './store.ts';
import { freshBrowser, journalWritten } from '../testing/browser.ts';

const number = { version: 1, schema: v.number() };
let browser;

async function newDevice() {
  await journalWritten();
  browser = freshBrowser();
}
beforeEach(() => { browser = freshBrowser(); });
afterEach(() => vi.restoreAllMocks());

function open(game, save = undefined) {
  const store = createStore(game, save);
  return {
    store,
    score: store.slot('score', number, takeTheirs),
    lessons: store.slot('lessons', { version: 1, schema: v.array(v.string()) }, unionOf),
    past: store.collection('past', number, (id, _, theirs) => [[id, theirs]]),
  };
}

async function play(game, score, save = undefined) {
  const page = open(game, save);
  page.score.write(score);
  page.lessons.write([`lesson-${score}`]);
  await page.past.put(`game:${score}`, score);
  return page;
}

/** Opens a game as a page does, and gives what happened and what it then holds. */
async function visit(game) {
  const page = open(game);
  const outcomes = (await restoreIncoming(page.store)).map(({ status }) => status);
  return { outcomes, score: page.score.read(), past: [...(await page.past.all()).values()] };
}

const storeOf = (page) => (page === 'hub' ? createStore('hub') : open(page).store);
const fileFrom = async (page) => (await formatSiteBackup(storeOf(page))).text;
const load = async (page, file, withOthers = true) => (
  (await parseSiteBackup(storeOf(page), file)).value.restore(withOthers)
);

async function oldPhone(page = 'hub') {
  await play('one', 1);
  await play('two', 2);
  const file = await fileFrom(page);
  await newDevice();
  return file;
}

const failWith = (owner, method, name) => vi.spyOn(owner.prototype, method)
  .mockImplementation(() => { throw new DOMException('', name); });
const loseConnection = () => failWith(IDBDatabase, 'transaction', 'UnknownError');

it.each([['hub', 'hub'], ['hub', 'one'], ['one', 'hub'], ['one', 'one'], ['one', 'two'], ['one', 'three']])('a file made in %s and loaded in %s brings every game', async (from, to) => {
  expect(await load(to, await oldPhone(from))).toBe('done');
  expect([await visit('one'), await visit('two')]).toMatchObject([{ score: 1, past: [1] }, { score: 2, past: [2] }]);
});

it('merges a waiting part, once', async () => {
  const file = await oldPhone();
  const { lessons, score } = await play('two', 5);
  await load('hub', file);
  await load('hub', file);
  expect(await visit('two')).toEqual({ outcomes: ['restored'], score: 2, past: [2, 5] });
  expect(lessons.read()).toEqual(['lesson-2', 'lesson-5']);
  score.write(6);
  expect(await visit('two')).toMatchObject({ outcomes: [], score: 6 });
});

it('carries a part that still waits on to the next device', async () => {
  const file = await oldPhone();
  await play('two', 5);
  await load('hub', file);
  const next = await fileFrom('one');
  await newDevice();
  await load('two', next);
  expect([await visit('one'), await visit('two')]).toMatchObject([{ score: 1 }, { score: 2, past: [2, 5] }]);
});

it('leaves the other games alone when asked to, and in an embed', async () => {
  const file = await oldPhone('two');
  await load('one', file, false);
  const embed = open('one', 'embed');
  await (await parseBackup(embed.store, file)).value();
  expect([embed.score.read(), await visit('one'), await visit('two')])
    .toMatchObject([1, { score: 1 }, { outcomes: [], score: undefined }]);
});

it('takes another game’s lone file at the hub, and not inside a game', async () => {
  await play('one', 1);
  const file = await fileFrom('one');
  await newDevice();
  expect(await parseSiteBackup(storeOf('two'), file)).toEqual({ ok: false, error: { cause: 'other-game', game: 'one' } });
  await load('hub', file);
  expect(await visit('one')).toMatchObject({ score: 1 });
});

it('leaves out local slots, damaged values, named saves and games that were never opened', async () => {
  const { store } = await play('two', 2);
  await play('two', 9, 'embed');
  store.localSlot('microphone', { version: 1, schema: v.boolean() }).write(true);
  await store.collections.get('past').put('old:damaged', 9);
  browser.items.set('igroteka:two:score:damaged', '{"version":1,"data":9}');
  browser.items.set('igroteka:two:garbled', '{"vers');
  createStore('three').slot('preferences', number, takeTheirs).write(9);
  const { text, games } = await formatSiteBackup(storeOf('hub'));
  expect(games).toEqual(['two']);
  expect(JSON.parse(text).others).toEqual([{
    game: 'two',
    slots: { score: { version: 1, data: 2 }, lessons: { version: 1, data: ['lesson-2'] } },
    shelves: { past: { 'game:2': { version: 1, data: 2 } } },
  }]);
});

it('never takes the microphone’s answer from a file', async () => {
  const file = JSON.parse(await oldPhone());
  file.others[1].slots.microphone = { version: 1, data: true };
  await load('hub', JSON.stringify(file));
  expect(await visit('two')).toMatchObject({ score: 2 });
  expect(browser.items.has('igroteka:two:microphone')).toBe(false);
});

it('copies what a killed browser had put only in the journal', async () => {
  const { score } = await play('two', 2);
  const onDisk = browser.items.get('igroteka:two:score');
  score.write(3);
  await journalWritten();
  browser.items.set('igroteka:two:score', onDisk);
  expect(JSON.parse(await fileFrom('hub')).others[0].slots.score.data).toBe(3);
});

it('copies a result that IndexedDB had not taken', async () => {
  const { past } = await play('two', 2);
  const failure = loseConnection();
  await past.put('late', 3);
  await past.remove(['game:2']);
  failure.mockRestore();
  expect(JSON.parse(await fileFrom('hub')).others[0].shelves).toEqual({ past: { late: { version: 1, data: 3 } } });
});

it('sets a damaged part aside whole, and changes nothing', async () => {
  const file = JSON.parse(await oldPhone());
  file.others[1].slots.score.data = 'two';
  await play('two', 5);
  await load('hub', JSON.stringify(file));
  expect(await visit('two')).toEqual({ outcomes: ['set-aside'], score: 5, past: [5] });
  expect((await visit('two')).outcomes).toEqual([]);
  const kept = await entries(connect('igroteka'));
  expect(kept.filter(([key]) => key.endsWith(':damaged')).map(([, { data }]) => data)).toEqual([file.others[1]]);
});

it('keeps a newer part until the game has updated', async () => {
  const file = JSON.parse(await oldPhone());
  file.others[1].slots.score.version = 2;
  await load('hub', JSON.stringify(file));
  expect(await visit('two')).toEqual({ outcomes: ['newer'], score: undefined, past: [] });
  const { store } = open('two');
  const score = store.slot('score', { ...number, version: 2 }, takeTheirs);
  expect([await restoreIncoming(store), score.read()]).toEqual([[{ status: 'restored' }], 2]);
});

it.each([
  ['unavailable', loseConnection],
  ['not-kept', () => {
    const { storage } = browser;
    const full = vi.spyOn(storage, 'setItem').mockImplementation(() => { throw new DOMException('', 'QuotaExceededError'); });
    const put = failWith(IDBObjectStore, 'put', 'QuotaExceededError');
    return { mockRestore: () => [full, put].forEach((mock) => mock.mockRestore()) };
  }],
])('a part waits on, with the game untouched, after %s', async (status, fail) => {
  await load('hub', await oldPhone());
  const { store, score } = open('two');
  const failure = fail();
  expect([await restoreIncoming(store), score.read()]).toEqual([[{ status }], undefined]);
  failure.mockRestore();
  expect(await visit('two')).toEqual({ outcomes: ['restored'], score: 2, past: [2] });
});

it.each(['hub', 'one'])('in %s, a failed database refuses to make or load a backup', async (page) => {
  const file = await oldPhone();
  await play('one', 5);
  const { restore } = (await parseSiteBackup(storeOf(page), file)).value;
  const failure = loseConnection();
  await expect(fileFrom(page)).rejects.toThrow();
  await expect(restore(true)).rejects.toThrow();
  if (page !== 'hub') await expect(restore(false)).rejects.toThrow();
  failure.mockRestore();
  expect([await visit('one'), await visit('two')]).toMatchObject([{ score: 5, past: [5] }, { outcomes: [] }]);
});

it('says so when there is no room for the other games', async () => {
  const file = await oldPhone();
  failWith(IDBObjectStore, 'put', 'QuotaExceededError');
  expect(await load('hub', file)).toBe('others-not-kept');
});
