// Two devices with two tabs each play, hide, close, back up and restore in any order. The test
// keeps its own account of what was finished, helped and on show, and holds the saves to it.
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import fc from 'fast-check';
import {
  afterEach, beforeEach, expect, it, vi,
} from 'vitest';
import { createCurrentGame } from './current-game.ts';
import { createSchoolRecord } from './school-record.ts';
import { race } from '../testing/race.ts';

const DAILY = { target: 999, daily: '2026-03-14' };
const RUNS = 300;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'], now: new Date('2026-03-14T09:00') });
});
afterEach(() => vi.useRealTimers());

let lastTarget = 1000;
function freshDeal() {
  lastTarget += 1;
  return { target: lastTarget };
}

function openTab() {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  const [store, watched] = [createStore('race'), signal(true)];
  const game = createCurrentGame({
    store, rules: race, watched, firstDeal: freshDeal,
  });
  const fire = (type, key) => events.dispatchEvent(Object.assign(new Event(type), { key }));
  return {
    store, watched, game, fire, school: createSchoolRecord(store),
  };
}

function createDevice() {
  const { items } = freshBrowser();
  const globals = { localStorage, indexedDB };
  return {
    items,
    globals,
    tabs: [openTab(), openTab()],
    /** By board: how long it was in play and on show here, and whether it was helped. */
    onShow: new Map(),
    helped: new Set(),
    /** Boards that came from a backup or were begun twice. Any other must stay whole and ranked. */
    copied: new Set([DAILY.target]),
    moves: new Map(),
  };
}

const hideAll = ({ tabs }) => tabs.forEach(({ watched }) => { watched.value = false; });

function createWorld() {
  const first = createDevice();
  hideAll(first);
  const devices = [first, createDevice()];
  let [, inUse] = devices;
  return {
    devices,
    files: [],
    finished: new Map(),
    lessons: new Set(),
    /** Only one device is awake at a time, as they share the test's globals. */
    use(device) {
      if (device !== inUse) hideAll(inUse);
      inUse = device;
      Object.entries(device.globals).forEach(([name, value]) => vi.stubGlobal(name, value));
      return device;
    },
  };
}

const boardOf = ({ game }) => game.state.value.target;
const restore = async ({ store }, file) => (await parseBackup(store, file)).value();

function help({ tab, device }) {
  if (['won', 'lost'].includes(tab.game.phase.value)) return;
  device.helped.add(boardOf(tab));
  tab.game.watchHelp(signal(true))();
}

function finish({ tab, device, world }, excess) {
  const { target, sum } = tab.game.state.value;
  if (!tab.game.play('add', Math.max(1, target - sum + excess))) return;
  const result = tab.game.result.value;
  if (!result) return;
  world.finished.set(result.id, result);
  world.finished.delete(result.replaces);
  if (!device.helped.has(target) && !device.copied.has(target)) expect(result.ranked).toBe(true);
  if (result.ranked) {
    expect(device.helped).not.toContain(target);
    expect(result.ms).toBeGreaterThanOrEqual(device.onShow.get(target) ?? 0);
  }
  device.helped.add(target);
}

const ACTIONS = {
  move: ({ tab }) => tab.game.play('add', 1),
  win: (scene) => finish(scene, 0),
  lose: (scene) => finish(scene, 1),
  takeBack: (scene) => scene.tab.game.phase.value === 'lost' && scene.tab.game.play('back', 9) && help(scene),
  help,
  think({ device }) {
    const shown = device.tabs.filter(({ game }) => game.phase.value === 'playing' && !game.paused.value);
    new Set(shown.map(boardOf)).forEach((board) => {
      device.onShow.set(board, (device.onShow.get(board) ?? 0) + 3000);
    });
    vi.advanceTimersByTime(3000);
  },
  pause: ({ tab }) => tab.game.pause(!tab.game.paused.value),
  newGame: ({ tab }) => tab.game.start(freshDeal()),
  sameBoard({ tab, device }) {
    device.copied.add(boardOf(tab));
    tab.game.start({ ...tab.game.log.value.deal, given: true });
  },
  daily: ({ tab }) => tab.game.startDaily(DAILY),
  bringBack: ({ tab }) => tab.game.restore(),
  lesson({ tab, world, pick }) {
    world.lessons.add(`lesson ${pick}`);
    tab.school.set({ passed: [...new Set([...tab.school.value.passed, `lesson ${pick}`])] });
  },
  hide({ tab }) { tab.watched.value = false; },
  reopen({ tab, device }) {
    tab.watched.value = false;
    tab.fire('pagehide');
    device.tabs[device.tabs.indexOf(tab)] = openTab();
  },
  backUp: async ({ tab, world }) => world.files.push(await formatBackup(tab.store)),
  async restore({
    tab, device, world: { files }, pick,
  }) {
    const file = files[pick % files.length];
    if (!file) return;
    [...file.matchAll(/"target":(\d+)/g)].forEach(([, board]) => device.copied.add(Number(board)));
    await restore(tab, file);
  },
};

/** Runs the work, tells the device's other tab of each key that it changed, and lets both file. */
async function act(device, tab, work) {
  const before = new Map(device.items);
  tab.watched.value = true;
  await work();
  for (const [key, text] of [...device.items]) {
    if (before.get(key) !== text) device.tabs.find((other) => other !== tab).fire('storage', key);
  }
  const { target, moves } = tab.game.state.value;
  const madeBefore = device.moves.get(target) ?? 0;
  if (!device.copied.has(target)) expect(moves).toBeGreaterThanOrEqual(madeBefore);
  device.moves.set(target, moves);
  for (const { game } of device.tabs) await game.archive.results();
}

async function progressOf({ game, school }) {
  const results = await game.archive.results();
  const replays = await Promise.all(results.map(({ id }) => game.archive.replay(id)));
  return {
    results: Object.fromEntries(results.map(({ id, ms }) => [id, ms])),
    replays: Object.fromEntries(results.map(({ id }, at) => [id, replays[at]?.events.at(-1).at])),
    lessons: [...school.value.passed].sort(),
  };
}

const names = [...Object.keys(ACTIONS), 'move', 'move', 'think', 'think', 'win', 'restore'];
const step = fc.record({
  name: fc.constantFrom(...names),
  // Mostly one device, so that games last.
  device: fc.constantFrom(0, 0, 0, 1),
  tab: fc.nat(1),
  pick: fc.nat(4),
});

it('loses no finished game or lesson, ranks nothing helped or hurried, and merges in any order', async () => {
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
    const world = createWorld();
    for (const { name, pick, ...place } of steps) {
      const device = world.use(world.devices[place.device]);
      const tab = device.tabs[place.tab];
      await act(device, tab, () => ACTIONS[name]({
        tab, device, world, pick,
      }));
    }

    const files = [];
    for (const device of world.devices) {
      files.push(await formatBackup(world.use(device).tabs[0].store));
    }
    const times = Object.fromEntries([...world.finished].map(([id, { ms }]) => [id, ms]));
    for (const device of world.devices) {
      const [tab] = world.use(device).tabs;
      for (const file of [...files, ...world.files, ...files]) await restore(tab, file);
      expect(await progressOf(tab))
        .toEqual({ results: times, replays: times, lessons: [...world.lessons].sort() });
      expect(device.tabs.flatMap(({ store }) => store.problems.value)).toEqual([]);
      hideAll(device);
    }
    vi.clearAllTimers();
  }), { seed: 22, numRuns: RUNS });
});
