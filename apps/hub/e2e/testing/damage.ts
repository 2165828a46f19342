// Spoils one stored value of a sample, and checks that the game loses nothing else.
import { expect } from '@igroteka/dev-kit/fixtures';
import { readStored } from '@igroteka/dev-kit/storage';
import { exportBackup, openOver } from './samples.ts';

/** A playing game writes these again by itself. */
const LIVE_SLOTS = /:(game|pet|link|clock|lookout)$/;

/** A long game's pages stand or fall with it. */
export const isPage = (key) => key.includes(':game:page:');

export const valuesOf = ({ slots, entries }) => ({ ...slots, ...entries });

/** Gives whether the game refused the value. If it did, it said so and set it aside. */
export async function survives(page, game, sample, key, spoilt) {
  const place = key in sample.slots ? 'slots' : 'entries';
  await openOver(page, game, { ...sample, [place]: { ...sample[place], [key]: spoilt } });
  await exportBackup(page);
  const after = valuesOf(await readStored(page));
  const others = Object.entries(valuesOf(sample)).filter(([other]) => (
    other !== key && !(isPage(other) && other.startsWith(key))
  ));
  expect(after).toMatchObject(Object.fromEntries(others.map(([other, value]) => (
    [other, LIVE_SLOTS.test(other) ? expect.any(String) : value]
  ))));
  const setAside = Object.keys(after).filter((name) => name.endsWith(':damaged') && !isPage(name));
  if (setAside.length === 0) return false;
  expect([setAside, after[setAside[0]]]).toEqual([[`${key}:damaged`], spoilt]);
  await expect(page.getByRole('alert')).toHaveText([/сохранения повреждена/]);
  return true;
}
