import * as v from 'valibot';
import type { Home } from '../rules/home.ts';
import type { Life } from '../rules/life.ts';
import {
  ACTIVITIES, emptyStats, FULL, HOLIDAYS, isAwake, isAway, MEALS, PACES, perStat, STATS,
  type Pace, type Pet,
} from '../rules/pet.ts';

const LAST_DATE = 8.64e15;
const whole = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const time = whole(LAST_DATE);
const flag = v.boolean();

function isPossible(pet: Pet): boolean {
  const { turned, quiet, left } = pet.marks;
  return Math.max(turned, quiet, left) <= pet.age
    && (pet.activity === 'dead') === (emptyStats(pet).length >= 2)
    && !(isAwake(pet) && (isAway(pet) || !pet.lamp || pet.holiday !== 'none'));
}

export interface Save extends Home {
  /** How many events have been applied; see `freshest` in keeper.ts. */
  turn: number;
}

export const saveSchema = (pace: Pace): v.GenericSchema<unknown, Save> => v.object({
  turn: whole(Number.MAX_SAFE_INTEGER),
  watchers: v.record(v.string(), time),
  pet: v.pipe(v.object({
    pace: v.literal(pace),
    bornAt: time,
    at: time,
    age: time,
    stats: v.object(perStat(() => whole(FULL))),
    activity: v.picklist(ACTIVITIES),
    meal: v.picklist(MEALS),
    holiday: v.picklist(HOLIDAYS),
    marks: v.object({
      turned: time, quiet: time, left: time, cheerEnds: time, patienceEnds: time,
    }),
    called: v.object(perStat(() => flag)),
    present: flag,
    dozing: flag,
    embedded: flag,
    lamp: flag,
    dark: flag,
    charger: flag,
  }), v.check((pet) => isPossible(pet))),
});

export const lifeSchema: v.GenericSchema<unknown, Life> = v.object({
  pace: v.picklist(PACES), bornAt: time, age: time, cause: v.array(v.picklist(STATS)),
});

export const choicesSchema = v.object({ tipsRead: whole(3), toldOfVendor: flag, echo: flag });
export type Choices = v.InferOutput<typeof choicesSchema>;
