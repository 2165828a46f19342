import { expect, test } from '@igroteka/dev-kit/fixtures';
import { isPage, survives, valuesOf } from './testing/damage.ts';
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

for (const game of GAMES) {
  const sample = sampleOf(game);
  for (const [key, stored] of Object.entries(valuesOf(sample)).filter(([name]) => !isPage(name))) {
    test(`${key} truncated, mistyped or impossible costs nothing else`, async ({ page }) => {
      const isSlot = key in sample.slots;
      // What a slot notes beside its value, its pages and its revision, is not the player's.
      const { pages, revision, ...value } = isSlot ? JSON.parse(stored) : stored;
      const refusesRaw = (spoilt) => survives(page, game, sample, key, spoilt);
      const refuses = (spoilt) => refusesRaw(
        isSlot ? JSON.stringify(spoilt && { ...spoilt, pages, revision }) : spoilt,
      );

      expect(await refusesRaw(JSON.stringify(value).slice(0, 20))).toBe(true);
      for (const spoilt of [null, { version: value.version }, ...withOneLeaf(value, mistyped)]) {
        expect(await refuses(spoilt), JSON.stringify(spoilt)).toBe(true);
      }
      // Another id or a flipped switch can be a fair save, but no stored number is ever negative.
      for (const spoilt of withOneLeaf(value, impossible)) {
        const text = JSON.stringify(spoilt);
        expect(await refuses(spoilt) || !text.includes('-1e+300'), text).toBe(true);
      }
    });
  }
}
