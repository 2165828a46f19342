import { parseStored, serialize } from '@igroteka/game-core/storage/format';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { headlessPuzzle } from '@igroteka/puzzle-kit/testing/puzzle';
import { expect, it } from 'vitest';
import { definition } from './definition.ts';
import { WALL } from './state/testing/puzzle.ts';

it('writes a tricky board as newer than version 1, and still reads one of version 1', () => {
  freshBrowser();
  const { store } = headlessPuzzle({ rules: definition.rules, deal: WALL });
  const { format } = store.collections.get('replays');
  const log = { deal: { ...WALL, mode: 'tricky', knots: 1 }, events: [{ at: 0, kind: 'open', value: 24 }] };
  const stored = serialize(format, log);
  expect(parseStored({ ...format, version: 1 }, stored)).toEqual({ status: 'newer' });
  expect(parseStored(format, { ...stored, version: 1 })).toEqual({ status: 'ok', value: log });
});
