import { expectSoundMerge } from '@igroteka/game-core/testing/merging';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { visit } from './finds.ts';
import { FIRSTS, mergeKeepsakes, NO_KEEPSAKES } from './keepsakes.ts';
import { lifeOf, longerLife } from './life.ts';
import { pig } from './testing/story.ts';
import { union } from './waiting.ts';

const anyFirsts = fc.dictionary(fc.constantFrom(...FIRSTS), fc.nat(9));
const anyPig = fc.record({ bornAt: fc.nat(3), age: fc.nat(2), name: fc.constantFrom('', 'Борька') })
  .map((given) => pig({}, given));
const expectFirsts = (kept, times) => Object.entries(times)
  .forEach(([first, at]) => expect(kept[first]).toBeLessThanOrEqual(at));
const afterVisits = (days) => days.reduce((kept, day) => (
  visit(kept, `2026-01-${String(day).padStart(2, '0')}`).kept
), NO_KEEPSAKES);

it('merges keepsakes, and keeps every find, best score and first time', () => {
  const anyDays = fc.subarray(Array.from({ length: 28 }, (_, day) => day + 1));
  const anyKeepsakes = fc.tuple(anyDays, fc.record({
    worn: fc.subarray(['daisy', 'boots']),
    best: fc.record({ ball: fc.nat(9), apples: fc.nat(9) }),
    firsts: fc.dictionary(fc.constantFrom('normal-1', 'normal-2', 'fast-1'), anyFirsts),
  })).map(([days, rest]) => ({ ...afterVisits(days), ...rest }));
  expectSoundMerge(anyKeepsakes, mergeKeepsakes, (merged, part) => {
    part.foundOn.forEach((date, index) => expect(merged.foundOn[index] <= date).toBe(true));
    expect(merged.surprises).toBeGreaterThanOrEqual(part.surprises);
    expect(merged.best.ball).toBeGreaterThanOrEqual(part.best.ball);
    expect(merged.best.apples).toBeGreaterThanOrEqual(part.best.apples);
    Object.entries(part.firsts).forEach(([key, times]) => expectFirsts(merged.firsts[key], times));
  });
});

it('merges waiting lists, and keeps every pig once, at his oldest, with his first times', () => {
  const anyEntry = fc.record({ pet: anyPig, firsts: anyFirsts, offered: fc.boolean() });
  expectSoundMerge(fc.array(anyEntry), union, (merged, part) => part.forEach(({ pet, firsts }) => {
    const copies = merged.filter((entry) => entry.pet.bornAt === pet.bornAt);
    expect(copies.map((entry) => entry.pet.age >= pet.age)).toEqual([true]);
    expectFirsts(copies[0].firsts, firsts);
  }));
});

it('keeps the longer of two ends of one life', () => {
  expectSoundMerge(anyPig.map(lifeOf), longerLife, (merged, { age }) => (
    expect(merged.age).toBeGreaterThanOrEqual(age)
  ));
});
