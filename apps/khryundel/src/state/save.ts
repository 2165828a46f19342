// The stored formats of the pig, the waiting pigs, the album and the settings, with migrations.
import { Timestamp, type Format } from '@igroteka/game-core/storage/format';
import * as v from 'valibot';
import { FIRSTS } from '../rules/keepsakes.ts';
import type { Life } from '../rules/life.ts';
import { FACTS, type Memories } from '../rules/memories.ts';
import {
  ACTIVITIES, DAY, emptyStats, FULL, GAMES, HOLIDAYS, isAwake, isAway, isSamePig, MEALS, PACES,
  perStat, STATS, type Pace, type Pet,
} from '../rules/pet.ts';
import { SPANS } from '../rules/rates.ts';
import type { SharedPet } from '../rules/tabs.ts';
import type { WaitingPig } from '../rules/waiting.ts';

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

const petSchema = (pace: Pace): v.GenericSchema<unknown, Pet> => v.pipe(v.object({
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
    protectionEnds: time,
  }),
  called: v.object(perStat(() => flag)),
  mourned: flag,
  present: flag,
  dozing: flag,
  embedded: flag,
  lamp: flag,
  dark: flag,
  charger: flag,
  awaitsPlayer: flag,
}), v.check((pet) => isPossible(pet)));

export interface Save extends SharedPet {
  /** A revision number: how many events have been applied. See `freshest` in tab-sync.ts. */
  turn: number;
}

export const saveSchema = (pace: Pace): v.GenericSchema<unknown, Save> => v.object({
  turn: whole(Number.MAX_SAFE_INTEGER),
  watchers: v.record(v.string(), time),
  hidden: v.array(v.string()),
  pet: petSchema(pace),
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

/** Version 2 knew nothing of the latest care, or of waiting for the player. */
function fromVersion2(data: unknown): unknown {
  const { pet, ...rest } = data as Save;
  const marks = { ...pet.marks, protectionEnds: 0 };
  return { ...rest, pet: { ...pet, marks, awaitsPlayer: false } };
}

export const saveFormat = (pace: Pace): Format<Save> => ({
  version: 3,
  schema: saveSchema(pace),
  migrate: (data, version) => fromVersion2(version === 1 ? fromVersion1(data) : data),
});

/**
 * The file's pig is the one that the player asks for, and the keeper moves any other to the album.
 * But his copy here stays if the file's has died elsewhere, unattended, or if more than a day of
 * care would be undone. That holds for a copy who waits in the album too.
 */
export function mergeSaves(ours: Save, theirs: Save, waiting: readonly Pet[]): Save {
  const isDead = theirs.pet.activity === 'dead';
  const lastCareAge = ({ marks }: Pet): number => marks.protectionEnds - SPANS.protection;
  const kept = [ours.pet, ...isDead ? [] : waiting].find((pet) => isSamePig(pet, theirs.pet)
    && pet.activity !== 'dead' && (isDead || lastCareAge(pet) > theirs.pet.age + DAY));
  return kept ? { ...ours, pet: kept } : theirs;
}

/** It holds whole pigs, so a new version of the pig needs a new version of this too. */
export const waitingFormat: Format<WaitingPig[]> = {
  version: 1,
  schema: v.array(v.object({
    pet: v.pipe(v.union(PACES.map(petSchema)), v.check((pet) => pet.activity !== 'dead')),
    firsts: v.record(v.picklist(FIRSTS), time),
    offered: flag,
  })),
};

export const lifeSchema: v.GenericSchema<unknown, Life> = v.object({
  pace: v.picklist(PACES),
  name: v.optional(v.string(), ''),
  bornAt: time,
  age: time,
  cause: v.array(v.picklist(STATS)),
});

/** Version 2 dropped `toldOfVendor`, without which older releases take it for damaged. */
export const choicesSchema = v.object({
  tipsRead: whole(3),
  echo: flag,
  /** The birth time of the pig who has said how long he can stay alone. */
  warnedBy: v.optional(time),
});
export type Choices = v.InferOutput<typeof choicesSchema>;

export const memoriesFormat: Format<Memories> = {
  version: 1,
  schema: v.record(v.picklist(FACTS), v.object({ value: v.string(), at: Timestamp })),
};
