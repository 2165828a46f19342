import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { createSchoolRecord } from './school-record.ts';

function pupil(passed) {
  freshBrowser();
  const store = createStore('race');
  store.slot('game', { version: 1, schema: v.number() }, Math.max).write(1);
  const record = createSchoolRecord(store);
  if (passed) record.set({ passed, offered: true });
  return { store, record };
}

it.each([
  [['a', 'b'], undefined, ['a', 'b']],
  [['a', 'b'], ['b', 'c'], ['a', 'b', 'c']],
  [undefined, ['c'], ['c']],
])('lessons %j and a backup’s %j make %j', async (ours, theirs, passed) => {
  const file = await formatBackup(pupil(theirs).store);
  const { store, record } = pupil(ours);
  await (await parseBackup(store, file)).value();
  expect(record.value).toEqual({ passed, offered: true });
});
