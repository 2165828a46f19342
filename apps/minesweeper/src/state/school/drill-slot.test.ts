import { createRandom } from '@igroteka/game-core/random';
import { formatBackup, parseBackup } from '@igroteka/game-core/storage/backup';
import { expectSoundMerge, freshDevices } from '@igroteka/game-core/testing/merging';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { IDEAS } from '../../solver/school/ideas.ts';
import { createDrillSlot, mergeDrills } from './drill-slot.ts';
import {
  afterAnswer, changeDrills, dueAt, readDrills, unretired, withNewDrill,
} from './drills.ts';
import { mostMissed, withMistakes } from './mistakes.ts';

const DAY = 86_400_000;
const [IDEA] = IDEAS;
const scenesOf = (drills) => unretired(drills).map(({ scene }) => scene).sort();
const bookOf = (drills) => ({ drills, misses: {}, searched: {} });
const start = (store) => ({ slot: createDrillSlot(store) });

it('merges two books, and keeps each drill and each count', () => {
  const name = fc.constantFrom('#*', '*#', '.#/F*', '##', 'F.');
  const counts = fc.dictionary(name, fc.nat(5));
  expectSoundMerge(fc.record({
    drills: fc.uniqueArray(
      fc.record({ scene: name, due: fc.nat(3), streak: fc.nat(4) }),
      { selector: ({ scene }) => scene },
    ),
    misses: counts,
    searched: counts,
  }), mergeDrills, (merged, part) => {
    part.drills.forEach(({ scene }) => (
      expect(merged.drills.filter((drill) => drill.scene === scene)).toHaveLength(1)
    ));
    ['misses', 'searched'].forEach((field) => Object.entries(part[field]).forEach(([key, count]) => (
      expect(merged[field][key]).toBeGreaterThanOrEqual(count)
    )));
  });
});

it.each([
  ['mastered', (drills) => afterAnswer(drills, 'a', true, 11 * DAY), 4],
  ['missed again in a game', (drills) => withNewDrill(drills, 'a', 11 * DAY), 0],
])('keeps a drill that was since %s, over an older copy that is due later', (_, change, streak) => {
  const older = [{ scene: 'a', due: 13 * DAY, streak: 3 }];
  expect(mergeDrills(bookOf(change(older)), bookOf(older)).drills).toMatchObject([{ streak }]);
});

it('keeps two full lists whole, and a new drill then takes the place of one', () => {
  const full = (device) => bookOf(Array.from({ length: 70 }, (_, game) => game)
    .reduce((drills, game) => withNewDrill(drills, device + game, game), []));
  const { drills } = mergeDrills(full('a'), full('b'));
  expect([drills.length, withNewDrill(drills, 'new', 99).length]).toEqual([120, 120]);
});

it('leaves a mastered drill retired, until its mistake is made again', () => {
  const fresh = withNewDrill([], 'scene', 0);
  const retired = [0, 1, 4, 11].reduce((drills, day) => afterAnswer(drills, 'scene', true, day * DAY), fresh);
  const again = withNewDrill(retired, 'scene', 12 * DAY);
  expect([fresh, again].map((drills) => (
    scenesOf(mergeDrills(bookOf(drills), bookOf(retired)).drills)
  ))).toEqual([[], ['scene']]);
});

it('adds to the drills and counts of version 1', () => {
  const openTab = freshDevices('test');
  const drills = withNewDrill([], 'old', 0);
  localStorage.setItem('igroteka:test:drills', JSON.stringify({ version: 1, data: { drills, misses: { [IDEA]: 4 }, searched: {} } }));
  const { slot } = openTab('', start);
  changeDrills(slot, (record) => withMistakes(record, { id: 'a', ms: 1, finishedAt: 1 }, [{ key: `${IDEA}:a`, scene: 'new' }]));
  expect([scenesOf(readDrills(slot).drills), mostMissed(slot)]).toEqual([['new', 'old'], [{ idea: IDEA, count: 5 }]]);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])('loses no drill and miscounts no mistake on two devices with two tabs each (seed %i)', async (seed) => {
  const random = createRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  const openTab = freshDevices('test');
  const devices = ['phone', 'desktop'].map((name) => ({
    name, tabs: [openTab(name, start), openTab(name, start)], made: new Set(), mastered: new Set(),
  }));
  const files = [];
  let now = 0;
  const steps = {
    // Both devices may search one game, which a backup has carried over.
    lose({ slot }, { made }) {
      const id = String(random.below(12));
      const found = [{ key: `${IDEA}:${id}`, scene: id }];
      changeDrills(slot, (record) => withMistakes(record, { id, ms: 1, finishedAt: 0 }, found));
      made.add(id);
    },
    practise({ slot }, { mastered }) {
      now += 7 * DAY;
      const due = dueAt(readDrills(slot).drills, now);
      due.forEach(({ scene }) => changeDrills(slot, ({ drills }) => {
        const isClean = random.below(5) > 0;
        const isLast = drills.find((drill) => drill.scene === scene).streak === 3;
        if (isClean && isLast) mastered.add(scene);
        return { drills: afterAnswer(drills, scene, isClean, now) };
      }));
    },
    hear: (tab) => tab.hear(),
    reopen(tab, { name, tabs }) {
      tab.close();
      tabs.splice(tabs.indexOf(tab), 1, openTab(name, start));
    },
    async backUp({ store }, { made }) {
      if (made.size > 0) files.push({ text: await formatBackup(store), made: [...made] });
    },
    async restore({ store }, { made }) {
      const file = pick(files);
      if (file) await (await parseBackup(store, file.text)).value();
      file?.made.forEach((id) => made.add(id));
    },
  };
  const isMastered = (id) => devices.some(({ mastered }) => mastered.has(id));
  for (let step = 0; step < 200; step += 1) {
    const device = pick(devices);
    await pick(Object.values(steps))(pick(device.tabs), device);
    const { slot } = openTab(device.name, start);
    expect(scenesOf(readDrills(slot).drills).filter((id) => !isMastered(id)))
      .toEqual([...device.made].filter((id) => !isMastered(id)).sort());
    expect(mostMissed(slot)[0]?.count ?? 0).toBe(device.made.size);
  }
  expect(devices.flatMap(({ mastered }) => [...mastered])).not.toEqual([]);
});
