import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { signal } from '@preact/signals-core';
import {
  beforeEach, expect, it, vi,
} from 'vitest';
import { followAddress } from './address.ts';

beforeEach(() => { freshBrowser(); });

/** Opens an address, and gives what happened, in order. */
async function visit(address, {
  phase = 'ready', type = 'navigate', satisfied = false, day = '',
} = {}) {
  const done = [];
  const location = new URL(address, 'https://games.test/');
  const window = { location };
  vi.stubGlobal('window', Object.assign(window, { parent: window }));
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type }]);
  const link = (key) => ({ key, satisfied, start: () => done.push(key) });
  const loaded = (api) => ({ use: async (action) => action(api) });
  await followAddress({ phase: signal(phase) }, createStore('test'), {
    link: () => (location.searchParams.has('level') ? link('level') : undefined),
    features: {
      dialogs: loaded({ dailyLink: () => ({ ...link(`daily${day}`), keepsGame: true }) }),
      study: loaded({ school: { enter: () => done.push('school') } }),
      importExport: loaded({
        boardLink: (text) => (text === 'bad' ? undefined : link(`board ${text}`)),
        openReplay: (text) => done.push(`replay ${text}`),
        challenge: { open: () => done.push('challenge') },
        askToReplace: () => done.push('question'),
      }),
    },
  });
  return done;
}

it.each([
  ['', []],
  ['?level=hard', ['level']],
  ['?level=hard&mode=daily', ['daily']],
  ['?level=hard&mode=daily#board=a', ['board a']],
  ['?level=hard&board=bad', ['level']],
  ['?level=hard&mode=SCHOOL', ['level', 'school']],
  ['?level=hard#challenge%3D1', ['level', 'challenge']],
  ['?board=a#replay=r', ['board a', 'replay r']],
])('follows "%s" as %j', async (address, expected) => {
  expect(await visit(address)).toEqual(expected);
});

it('asks before it replaces a game in progress, unless that is the game of the link', async () => {
  expect(await visit('?board=a', { phase: 'playing' })).toEqual(['question']);
  expect(await visit('?board=a', { phase: 'playing', satisfied: true })).toEqual([]);
});

it('resumes on a reload or a return, and starts again on a new visit or another link', async () => {
  await visit('?board=a');
  expect(await visit('?board=a', { phase: 'won', type: 'reload' })).toEqual([]);
  expect(await visit('?board=a', { phase: 'playing', type: 'back_forward' })).toEqual([]);
  expect(await visit('?board=a', { phase: 'won' })).toEqual(['board a']);
  expect(await visit('?board=b', { phase: 'won', type: 'reload' })).toEqual(['board b']);
});

it('opens the daily board over a game in progress, but not at a reload on the next day', async () => {
  expect(await visit('?mode=daily', { phase: 'playing' })).toEqual(['daily']);
  expect(await visit('?mode=daily', { phase: 'playing', type: 'reload', day: ' 2' })).toEqual([]);
  expect(await visit('?mode=daily', { phase: 'won', type: 'reload', day: ' 2' })).toEqual(['daily 2']);
});
