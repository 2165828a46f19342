// Keeps the keepsakes in a slot of their own, so that they outlive any pig.
import { Count, Timestamp, type Format } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  FIRSTS, mergeKeepsakes, NO_KEEPSAKES, reconcile, withFirst, type First, type Keepsakes,
} from '../rules/keepsakes.ts';
import { GROWS_AT } from '../rules/life.ts';
import { PACES, pigKey, type Pet } from '../rules/pet.ts';

const dates = v.array(v.pipe(v.string(), v.isoDate()));
const firstTimes = v.record(v.picklist(FIRSTS), Timestamp);

const schema: v.GenericSchema<unknown, Keepsakes> = v.object({
  foundOn: dates,
  monthsFoundOn: v.optional(dates, []),
  unshownOn: v.optional(v.string(), ''),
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

/** Version 3 added the months' finds, which an older release would drop. */
export const keepsakesFormat: Format<Keepsakes> = {
  version: 3, schema, migrate: (data, version) => (version === 1 ? fromVersion1(data) : data),
};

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

  function noteFirst(first: First, ago = 0): void {
    const pig = pet.peek();
    const at = Math.max(0, pig.at - ago);
    const noted = (current: Keepsakes) => withFirst(current, pig, first, at);
    if (noted(kept.peek()) !== kept.peek()) change(noted);
  }

  slot.watch(() => change((current) => current));

  pet.subscribe((now) => {
    if (now.activity === 'listening' && now.marks.cheerEnds > 0) noteFirst('talked');
    // By his age, since he mostly grows while the page is closed.
    GROWS_AT[now.pace].forEach((age, stage) => {
      if (now.age >= age) noteFirst(stage === 0 ? 'grew' : 'grown', now.age - age);
    });
  });

  return { kept, change, noteFirst };
}
