// Keeps the keepsakes in a slot of their own, so that they outlive any pig.
import { Count, Timestamp } from '@igroteka/game-core/storage/format';
import type { Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  FIRSTS, merged, NO_KEEPSAKES, withFirst, type First, type Keepsakes,
} from '../rules/keepsakes.ts';
import { stageOf } from '../rules/life.ts';
import { PACES, type Pet } from '../rules/pet.ts';

const dates = v.array(v.pipe(v.string(), v.isoDate()));

const schema: v.GenericSchema<unknown, Keepsakes> = v.object({
  foundOn: dates,
  visits: dates,
  surprises: Count,
  worn: v.array(v.string()),
  best: v.object({ ball: Count, apples: Count }),
  firsts: v.record(v.picklist(PACES), v.object({
    bornAt: Timestamp, times: v.record(v.picklist(FIRSTS), Timestamp),
  })),
});

export interface KeepsakeStore {
  kept: ReadonlySignal<Keepsakes>;
  /** Changes what is stored now, which another tab may just have written. */
  change: (edit: (kept: Keepsakes) => Keepsakes) => void;
  /** Notes that the living pig has done this, unless he has before. */
  noteFirst: (first: First) => void;
}

export function openKeepsakes(store: Pick<Store, 'slot'>, pet: ReadonlySignal<Pet>): KeepsakeStore {
  const slot = store.slot('keepsakes', { version: 1, schema }, (ours, theirs) => merged(theirs, ours));
  const kept = signal(slot.read() ?? NO_KEEPSAKES);

  function change(edit: (current: Keepsakes) => Keepsakes): void {
    const stored = slot.read() ?? NO_KEEPSAKES;
    const next = edit(merged(stored, kept.peek()));
    if (next !== stored) slot.write(next);
    kept.value = next;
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
