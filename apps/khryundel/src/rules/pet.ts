// Stats and times are whole numbers, so one big step equals many small ones to the last digit.

export const PACES = ['normal', 'fast'] as const;
export const STATS = ['satiety', 'energy', 'mood'] as const;
export const ACTIVITIES = ['idle', 'eating', 'listening', 'playing', 'sleeping', 'dead'] as const;
/** What began a meal. A top-up is one that he takes by himself from a charger left in. */
export const MEALS = ['button', 'charger', 'top-up', 'hand'] as const;
/** A chosen holiday lasts until it is switched off; his own ends when the player is back. */
export const HOLIDAYS = ['none', 'chosen', 'own'] as const;
export const FOODS = ['apple', 'carrot', 'acorn'] as const;
/** Where he can be stroked. */
export const SPOTS = ['ears', 'back', 'belly'] as const;
export const GAMES = ['ball', 'apples'] as const;

export type Pace = (typeof PACES)[number];
export type Stat = (typeof STATS)[number];
export type Activity = (typeof ACTIVITIES)[number];
export type Food = (typeof FOODS)[number];
export type Spot = (typeof SPOTS)[number];
export type GameName = (typeof GAMES)[number];

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** One percent of a stat. The slowest rate, 1% an hour, is then 2 units a millisecond. */
export const POINT = 2 * HOUR;
export const FULL = 100 * POINT;

export interface Pet {
  pace: Pace;
  /** What the player has named him; empty until then. */
  name: string;
  /** The clock at birth. */
  bornAt: number;
  /** The clock at the moment that this state describes. */
  at: number;
  /** The highest clock reading so far, to tell when a clock that was set back is corrected. */
  latestClock: number;
  /** Time lived, without holidays. It never steps back, so `marks` are ages, not clock times. */
  age: number;
  stats: Record<Stat, number>;
  activity: Activity;
  meal: (typeof MEALS)[number];
  /** The game that is running. He also plays with none, while he is stroked. */
  game: GameName | 'none';
  holiday: (typeof HOLIDAYS)[number];
  marks: {
    /** He last fell asleep or woke up. */
    turned: number;
    /** The last activity. He dozes off after `SPANS.doze` without any. */
    quiet: number;
    /** The player last went away. */
    left: number;
    /** Mood stops recovering. */
    cheerEnds: number;
    /** Silence ends the talk. */
    patienceEnds: number;
    /** The pieces given by hand run out. */
    piecesEnd: number;
    /** The reprieve ends: the minute that a returning player gets to save a dying pig. */
    reprieveEnds: number;
    /** The protection from death that follows the latest care ends; see `LEVELS.floor`. */
    protectionEnds: number;
  };
  /** The stats that he has called about and that have not recovered since. */
  called: Record<Stat, boolean>;
  /** The player has been shown his death. */
  mourned: boolean;
  present: boolean;
  dozing: boolean;
  embedded: boolean;
  lamp: boolean;
  /** The light sensor says dark. */
  dark: boolean;
  /** A charger is known to be in. */
  charger: boolean;
  /** A result card or a question of his is open, and waits for the player. */
  awaitsPlayer: boolean;
}

/** What belongs to the page and its senses, and so passes from one pig to the next. */
export type Room = Pick<Pet, 'embedded' | 'dark' | 'charger' | 'awaitsPlayer'>;

export const perStat = <Value>(valueOf: (stat: Stat) => Value): Record<Stat, Value> => ({
  satiety: valueOf('satiety'), energy: valueOf('energy'), mood: valueOf('mood'),
});

export function newPet(pace: Pace, now: number, present: boolean): Pet {
  return {
    pace,
    name: '',
    bornAt: now,
    at: now,
    latestClock: now,
    age: 0,
    stats: perStat(() => FULL),
    activity: present ? 'idle' : 'sleeping',
    meal: 'button',
    game: 'none',
    holiday: 'none',
    marks: {
      turned: 0,
      quiet: 0,
      left: 0,
      cheerEnds: 0,
      patienceEnds: 0,
      piecesEnd: 0,
      reprieveEnds: 0,
      protectionEnds: 0,
    },
    called: perStat(() => false),
    mourned: false,
    present,
    dozing: false,
    embedded: false,
    lamp: true,
    dark: false,
    charger: false,
    awaitsPlayer: false,
  };
}

/** A stat as the meters show it: 0 only when nothing is left. */
export const percent = (pet: Pet, stat: Stat): number => (
  Math.max(Math.round(pet.stats[stat] / POINT), Math.sign(pet.stats[stat]))
);

export const emptyStats = (pet: Pet): Stat[] => STATS.filter((stat) => pet.stats[stat] === 0);

export const isAway = (pet: Pet): boolean => !pet.present || pet.dozing;

export const isAwake = (pet: Pet): boolean => pet.activity !== 'sleeping' && pet.activity !== 'dead';

export const isCheering = (pet: Pet): boolean => (
  (pet.activity === 'listening' || pet.activity === 'playing') && pet.age < pet.marks.cheerEnds
);

export const isFedByHand = (pet: Pet): boolean => (
  pet.activity === 'eating' && pet.age < pet.marks.piecesEnd
);

export const isReprieved = (pet: Pet): boolean => isAwake(pet) && pet.age < pet.marks.reprieveEnds;

export const isProtected = (pet: Pet): boolean => (
  pet.pace === 'normal' && pet.age < pet.marks.protectionEnds
);

type Identity = Pick<Pet, 'pace' | 'bornAt'>;

export const pigKey = ({ pace, bornAt }: Identity): string => `${pace}-${bornAt}`;

export const isSamePig = (one: Identity, other: Identity): boolean => (
  one.pace === other.pace && one.bornAt === other.bornAt
);

export const withMarks = (pet: Pet, marks: Partial<Pet['marks']>): Pet => (
  { ...pet, marks: { ...pet.marks, ...marks } }
);
