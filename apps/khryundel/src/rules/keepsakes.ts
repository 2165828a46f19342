// What stays with the player from day to day and from pig to pig: finds, scores and first times.
import { createRandom } from '@igroteka/game-core/random';
import {
  FOODS, GAMES, type Food, type GameName, type Pace, type Pet,
} from './pet.ts';

export const FIRSTS = ['fed', 'favourite', 'stroked', 'talked', 'ball', 'apples', 'grew', 'grown'] as const;
export type First = (typeof FIRSTS)[number];

export type FirstTimes = Partial<Record<First, number>>;

export interface Keepsakes {
  /** The date of each find so far, in the finds' fixed order. */
  foundOn: string[];
  /** The latest dates on which the player came, the last one last. */
  visits: string[];
  /** How many days have brought a dream or a guest, since the finds ran out. */
  surprises: number;
  /** The finds that he has on, the longest worn first. */
  worn: string[];
  best: Record<GameName, number>;
  /** Only the living pig of each pace has first times. */
  firsts: Partial<Record<Pace, { bornAt: number; times: FirstTimes }>>;
}

export const NO_KEEPSAKES: Keepsakes = {
  foundOn: [], visits: [], surprises: 0, worn: [], best: { ball: 0, apples: 0 }, firsts: {},
};

type Pig = Pick<Pet, 'pace' | 'bornAt'>;

/** Each pig has his own, for life. It follows from his birth, so no save has to hold it. */
export const favouriteOf = ({ bornAt }: Pig): Food => (
  FOODS[createRandom(bornAt).below(FOODS.length)]
);

export function firstsOf({ firsts }: Keepsakes, pig: Pig): FirstTimes {
  const own = firsts[pig.pace];
  return own?.bornAt === pig.bornAt ? own.times : {};
}

export const withFirsts = (kept: Keepsakes, pig: Pig, times: FirstTimes): Keepsakes => (
  { ...kept, firsts: { ...kept.firsts, [pig.pace]: { bornAt: pig.bornAt, times } } }
);

export function withFirst(kept: Keepsakes, pig: Pig, first: First, at: number): Keepsakes {
  const times = firstsOf(kept, pig);
  return first in times ? kept : withFirsts(kept, pig, { ...times, [first]: at });
}

export const withScore = (kept: Keepsakes, game: GameName, score: number): Keepsakes => (
  score > kept.best[game] ? { ...kept, best: { ...kept.best, [game]: score } } : kept
);

/** What another tab or a backup has written, with any find or best score of ours that it lacks. */
export function merged(theirs: Keepsakes, ours: Keepsakes): Keepsakes {
  const days = ({ foundOn, surprises }: Keepsakes) => foundOn.length + surprises;
  const further = days(ours) > days(theirs)
    ? { ...ours, best: theirs.best, firsts: theirs.firsts }
    : theirs;
  return GAMES.reduce((kept, game) => withScore(kept, game, ours.best[game]), further);
}
