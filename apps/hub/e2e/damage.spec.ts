import { expect, test } from '@igroteka/dev-kit/fixtures';
import { isPage, refusedKeys, valuesOf } from './testing/damage.ts';
import { GAMES } from './testing/games.ts';
import { sampleOf } from './testing/samples.ts';

/** Copies of a value, each with one leaf changed. A list's items are alike, so one will do. */
function* withOneLeaf(value, change) {
  if (typeof value !== 'object') {
    yield change(value);
    return;
  }
  const isList = Array.isArray(value);
  for (const name of Object.keys(value).slice(isList ? -1 : 0)) {
    for (const changed of withOneLeaf(value[name], change)) {
      yield isList ? value.with(Number(name), changed) : { ...value, [name]: changed };
    }
  }
}

const mistyped = (leaf) => (typeof leaf === 'string' ? [leaf] : String(leaf));
const impossible = (leaf) => ({ number: -1e300, string: '<b>', boolean: !leaf }[typeof leaf]);

const SPOILERS = {
  mistyped: {
    variants: (value) => [null, { version: value.version }, ...withOneLeaf(value, mistyped)],
    mustBeRefused: () => true,
  },
  impossible: {
    variants: (value) => [...withOneLeaf(value, impossible)],
    // Another id or a flipped switch can be a fair save, but no stored number is ever negative.
    mustBeRefused: (spoilt) => JSON.stringify(spoilt).includes('-1e+300'),
  },
};

/** Takes the next copy of every key at once, so that one page load tries them all. */
function* batchesOf(untried) {
  const hasCopies = (key) => untried.get(key)?.length > 0;
  while ([...untried.keys()].some(hasCopies)) {
    const due = [...untried.keys()].filter(hasCopies);
    yield Object.fromEntries(due.map((key) => [key, untried.get(key).shift()]));
  }
}

const FIRST_PARTS = 6;

// The samples' own. In another zone it may be the next day, which a game notes in its save.
test.use({ timezoneId: 'UTC' });

for (const game of GAMES) {
  const sample = sampleOf(game);
  const stored = valuesOf(sample);
  // These two are read only at a win and at a first move.
  const keys = Object.keys(stored).filter((key) => !isPage(key) && !/:(persist-asked|known-boards)$/.test(key));

  /** Spoilt copies of a key's value, in the form in which it is stored. */
  const spoil = (key, variants) => {
    if (!(key in sample.slots)) return variants(stored[key]);
    // What a slot notes beside its value, its pages and its revision, is not the player's.
    const { pages, revision, ...value } = JSON.parse(stored[key]);
    return variants(value).map((copy) => JSON.stringify(copy && { ...copy, pages, revision }));
  };

  const cutOff = (key) => (key in sample.slots ? stored[key] : JSON.stringify(stored[key]))
    .slice(0, -9);

  const expectSetAside = async (page, groups) => {
    for (const group of groups) {
      const spoilt = Object.fromEntries(group.map((key) => [key, cutOff(key)]));
      expect((await refusedKeys(page, game, sample, spoilt)).sort()).toEqual(group.toSorted());
    }
  };

  // Each group costs a page load. Every value is cut off in one of the three, and kept in two.
  test(`${game.id} sets cut-off values aside, says so, and keeps the rest`, ({ page }) => (
    expectSetAside(page, [0, 1, 2].map((group) => keys.filter((_, index) => index % 3 === group)))
  ));
  test(`${game.id} sets any one cut-off value aside, and keeps the rest`, { tag: '@slow' }, ({ page }) => (
    expectSetAside(page, keys.map((key) => [key]))
  ));

  for (const [kind, { variants, mustBeRefused }] of Object.entries(SPOILERS)) {
    const batches = [...batchesOf(new Map(keys.map((key) => [key, spoil(key, variants)])))];

    const expectRefused = async (page, tried) => {
      for (const spoilt of tried) {
        const refused = await refusedKeys(page, game, sample, spoilt);
        const wronglyAccepted = Object.entries(spoilt)
          .filter(([key, copy]) => mustBeRefused(copy) && !refused.includes(key));
        expect(wronglyAccepted).toEqual([]);
      }
    };

    // Each part costs a page load. That no schema has changed is held by the formats' fingerprints.
    test(`${game.id} refuses values with ${kind} first parts, and keeps the rest`, ({ page }) => (
      expectRefused(page, batches.slice(0, FIRST_PARTS))
    ));
    test(`${game.id} refuses a value with any other ${kind} part`, { tag: '@slow' }, ({ page }) => (
      expectRefused(page, batches.slice(FIRST_PARTS))
    ));
  }
}
