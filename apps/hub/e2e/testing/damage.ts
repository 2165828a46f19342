// Spoils stored values of a sample, and checks that the game loses nothing else.
import { expect } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { exportBackup, openOver } from './samples.ts';

/** A playing game writes these again by itself. */
const LIVE_SLOTS = /:(game|pet|link|clock|lookout)$/;

/** A long game's pages stand or fall with it. */
export const isPage = (key) => key.includes(':game:page:');

export const valuesOf = ({ slots, entries }) => ({ ...slots, ...entries });

/**
 * Opens a game with these keys spoilt, and gives the ones that it refused. It must have said so,
 * set each aside unchanged, and kept every other value.
 */
export async function refusedKeys(page, game, sample, spoilt) {
  const replaceIn = (values) => Object.fromEntries(Object.entries(values)
    .map(([key, value]) => [key, key in spoilt ? spoilt[key] : value]));
  await openOver(page, game, {
    ...sample, slots: replaceIn(sample.slots), entries: replaceIn(sample.entries),
  });
  await exportBackup(page);
  const after = valuesOf(await readStored(page));
  const others = Object.entries(valuesOf(sample))
    .filter(([key]) => !(key.replace(/:page:.*/, '') in spoilt));
  expect(after).toMatchObject(Object.fromEntries(others.map(([key, value]) => (
    [key, LIVE_SLOTS.test(key) ? expect.any(String) : value]
  ))));
  const refused = Object.keys(after)
    .filter((key) => key.endsWith(':damaged') && !isPage(key))
    .map((key) => key.replace(/:damaged$/, ''));
  for (const key of refused) expect(after[`${key}:damaged`], key).toEqual(spoilt[key]);
  if (refused.length > 0) await expect(page.getByRole('alert')).toHaveText([/сохранения повреждена/]);
  return refused;
}
