// Test helpers that make a pig and take him through a list of events and waits.
import { advance } from '../advance.ts';
import { apply, eventOf, type PetEventOrType } from '../events.ts';
import {
  newPet, perStat, POINT, type Pet, type Stat,
} from '../pet.ts';

const BIRTH = Date.UTC(2026, 0, 5, 9);

/** An event, or a wait in milliseconds. */
export type StoryStep = PetEventOrType | number;

export const PIECE: StoryStep = { type: 'piece', food: 'apple' };
export const STROKE: StoryStep = { type: 'stroke', spot: 'back' };
export const GAME: StoryStep = { type: 'game-start', game: 'ball' };

export const play = (pet: Pet, ...steps: StoryStep[]): Pet => steps.reduce<Pet>((current, step) => (
  typeof step === 'number' ? advance(current, current.at + step) : apply(current, eventOf(step))
), pet);

/** An idle pig with the given stats, in percent. */
export function pig(given: Partial<Record<Stat, number>> = {}, rest: Partial<Pet> = {}): Pet {
  return { ...newPet('normal', BIRTH, true), stats: perStat((stat) => (given[stat] ?? 100) * POINT), ...rest };
}

export const points = (pet: Pet) => perStat((stat) => pet.stats[stat] / POINT);
