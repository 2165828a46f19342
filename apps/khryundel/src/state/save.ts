import type { Format } from '@igroteka/game-core/storage/envelope';
import * as v from 'valibot';
import type { Home } from '../rules/home.ts';
import type { Life } from '../rules/life.ts';
import {
  ACTIVITIES, emptyStats, FULL, GAMES, HOLIDAYS, isAwake, isAway, MEALS, PACES, perStat, STATS,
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
    && (pet.game === 'none' || pet.activity === 'playing')
    && !(isAwake(pet) && (isAway(pet) || !pet.lamp || pet.holiday !== 'none'));
}

export interface Save extends Home {
  /** How many events have been applied; see `freshest` in keeper.ts. */
  turn: number;
}

export const saveSchema = (pace: Pace): v.GenericSchema<unknown, Save> => v.object({
  turn: whole(Number.MAX_SAFE_INTEGER),
  watchers: v.record(v.string(), time),
  hidden: v.array(v.string()),
  pet: v.pipe(v.object({
    pace: v.literal(pace),
    name: v.string(),
    bornAt: time,
    at: time,
    latestClock: time,
    age: time,
    stats: v.object(perStat(() => whole(FULL))),
    activity: v.picklist(ACTIVITIES),
    meal: v.picklist(MEALS),
    game: v.picklist([...GAMES, 'none']),
    holiday: v.picklist(HOLIDAYS),
    marks: v.object({
      turned: time,
      quiet: time,
      left: time,
      cheerEnds: time,
      patienceEnds: time,
      piecesEnd: time,
      reprieveEnds: time,
    }),
    called: v.object(perStat(() => flag)),
    mourned: flag,
    present: flag,
    dozing: flag,
    embedded: flag,
    lamp: flag,
    dark: flag,
    charger: flag,
  }), v.check((pet) => isPossible(pet))),
});

/** Version 1 had no name, no play, no clock mark and no list of hidden tabs. */
function fromVersion1(data: unknown): unknown {
  const { pet, ...rest } = data as Save;
  return {
    ...rest,
    hidden: [],
    pet: {
      ...pet,
      name: '',
      latestClock: pet.at,
      game: 'none',
      mourned: pet.activity === 'dead',
      marks: { ...pet.marks, piecesEnd: 0, reprieveEnds: 0 },
    },
  };
}

export const saveFormat = (pace: Pace): Format<Save> => (
  { version: 2, schema: saveSchema(pace), migrate: fromVersion1 }
);

export const lifeSchema: v.GenericSchema<unknown, Life> = v.object({
  pace: v.picklist(PACES),
  name: v.optional(v.string(), ''),
  bornAt: time,
  age: time,
  cause: v.array(v.picklist(STATS)),
});

export const choicesSchema = v.object({
  tipsRead: whole(3),
  toldOfVendor: flag,
  echo: flag,
  /** The birth time of the pig who has said how long he can stay alone. */
  warnedBy: v.optional(time),
});
export type Choices = v.InferOutput<typeof choicesSchema>;
