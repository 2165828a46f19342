// Keeps the keepsakes in a slot of their own, so that they outlive any pig.
import { Count, Timestamp, type Format } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  FIRSTS, mergeKeepsakes, NO_KEEPSAKES, reconcile, withFirst, type First, type Keepsakes,
} from '../rules/keepsakes.ts';
import { stageOf } from '../rules/life.ts';
import { PACES, pigKey, type Pet } from '../rules/pet.ts';

const dates = v.array(v.pipe(v.string(), v.isoDate()));
const firstTimes = v.record(v.picklist(FIRSTS), Timestamp);

const schema: v.GenericSchema<unknown, Keepsakes> = v.object({
  foundOn: dates,
  visits: dates,
  surprises: Count,
  worn: v.array(v.string()),
  best: v.object({ ball: Count, apples: Count }),
  firsts: v.record(v.string(), firstTimes),
});

/** Version 1 had the first times of one pig for each pace. */
function fromVersion1(data: unknown): unknown {
  const old = v.parse(v.looseObject({
    firsts: v.record(v.picklist(PACES), v.object({ bornAt: Timestamp, times: firstTimes })),
  }), data);
  const firsts = PACES.flatMap((pace) => {
    const pig = old.firsts[pace];
    return pig ? [[pigKey({ ...pig, pace }), pig.times] as const] : [];
  });
  return { ...old, firsts: Object.fromEntries(firsts) };
}

export const keepsakesFormat: Format<Keepsakes> = { version: 2, schema, migrate: fromVersion1 };

export interface KeepsakeStore {
  kept: ReadonlySignal<Keepsakes>;
  /** Changes what is stored now, which another tab may just have written. */
  change: (edit: (kept: Keepsakes) => Keepsakes) => void;
  /** Notes that the living pig has done this, unless he has before. */
  noteFirst: (first: First) => void;
}

export function openKeepsakes(store: Pick<Store, 'slot'>, pet: ReadonlySignal<Pet>): KeepsakeStore {
  const slot = store.slot('keepsakes', keepsakesFormat, mergeKeepsakes);
  const kept = signal(slot.read() ?? NO_KEEPSAKES);

  function change(edit: (current: Keepsakes) => Keepsakes): void {
    const stored = slot.read() ?? NO_KEEPSAKES;
    const next = edit(reconcile(stored, kept.peek()));
    const isChanged = JSON.stringify(next) !== JSON.stringify(stored);
    if (isChanged) slot.write(next);
    kept.value = isChanged ? next : stored;
  }

  function noteFirst(first: First): void {
    const pig = pet.peek();
    const noted = (current: Keepsakes) => withFirst(current, pig, first, pig.at);
    if (noted(kept.peek()) !== kept.peek()) change(noted);
  }

  slot.watch(() => change((current) => current));

  let before = pet.peek();
  pet.subscribe((now) => {
    if (now.activity === 'listening' && now.marks.cheerEnds > 0) noteFirst('talked');
    if (now.bornAt === before.bornAt && stageOf(now) > stageOf(before)) noteFirst(stageOf(now) === 1 ? 'grew' : 'grown');
    before = now;
  });

  return { kept, change, noteFirst };
}
