import { describe, expect, it } from 'vitest';
import { TRICKS } from '../finds/tricks.ts';
import { outfitWith } from './clothes.ts';
import { DRAWING } from './drawing.ts';
import { mealOf } from './meals.ts';
import { POSES, poseFor, stanceFor } from './poses.ts';
import { placeParts } from './skeleton.ts';

const FITTINGS = [outfitWith([]), mealOf('acorn'), ...Object.values(TRICKS).map(({ holds }) => holds)];
const EVERYTHING = DRAWING + FITTINGS.flatMap(Object.values).join('');

const WELL = {
  activity: 'idle', satiety: 100, energy: 100, mood: 100, holiday: false,
};

describe('the pose that he holds', () => {
  it.each([
    [{}, 'idle'],
    [{ satiety: 30 }, 'idle'],
    [{ satiety: 29 }, 'hungry'],
    [{ satiety: 20, energy: 10 }, 'tired'],
    [{ energy: 20, mood: 0 }, 'sad'],
    [{ activity: 'eating', mood: 5 }, 'eating'],
    [{ activity: 'listening', satiety: 5 }, 'listening'],
    [{ activity: 'sleeping', satiety: 5 }, 'asleep'],
    [{ activity: 'sleeping', holiday: true }, 'holiday'],
    [{ activity: 'dead', holiday: true }, 'angel'],
  ])('for %o is %s', (change, stance) => {
    expect(stanceFor({ ...WELL, ...change })).toBe(stance);
  });

  it('hints at a need before it takes him over', () => {
    expect(poseFor({ ...WELL, energy: 60 })).toMatchObject({ lids: 0, jaw: POSES.idle.jaw });
    expect(poseFor({ ...WELL, energy: 40 }).lids).toBeGreaterThan(0.3);
    expect(poseFor({ ...WELL, mood: 35 }).smile).toBeLessThan(POSES.idle.smile);
    expect(poseFor({ ...WELL, satiety: 35 }).armL).toBe(POSES.hungry.armL);
  });

  it('shows a second need beside the first', () => {
    expect(poseFor({ ...WELL, satiety: 5, mood: 20 })).toMatchObject({ dream: 1, tears: 1 });
  });
});

describe('the skeleton', () => {
  it('places every part of the drawing, and no other', () => {
    const drawn = new Set([...EVERYTHING.matchAll(/data-part="(\w+)"/g)].map((match) => match[1]));
    expect(new Set(Object.keys(placeParts(POSES.idle, 0)))).toEqual(drawn);
  });

  it.each([
    ['idle', []],
    ['hungry', ['dream']],
    ['eating', ['meal']],
    ['listening', ['waves']],
    ['joy', ['hearts']],
    ['asleep', ['blanket', 'nightcap']],
    ['angel', ['halo', 'wing']],
    ['holiday', ['sunHat']],
  ])('gives the %s pig only his own props', (name, expected) => {
    const parts = placeParts(POSES[name], 0);
    const props = ['blanket', 'butterfly', 'dream', 'halo', 'hearts', 'meal', 'nightcap', 'sunHat', 'waves', 'wing'];
    expect(props.filter((prop) => parts[prop].opacity > 0)).toEqual(expected);
  });
});
