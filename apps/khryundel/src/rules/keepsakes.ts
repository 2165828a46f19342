// What stays with the player from day to day and from pig to pig: finds, scores and first times.
import { createRandom } from '@igroteka/game-core/random';
import {
  FOODS, pigKey, type Food, type GameName, type Pet,
} from './pet.ts';

export const FIRSTS = ['fed', 'favourite', 'stroked', 'talked', 'ball', 'apples', 'grew', 'grown'] as const;
export type First = (typeof FIRSTS)[number];

export type FirstTimes = Partial<Record<First, number>>;

export interface Keepsakes {
  /** The date of each find so far, in the finds' fixed order. */
  foundOn: string[];
  /** The date of each month's find so far, the earliest first. Its month tells which it was. */
  monthsFoundOn: string[];
  /** The date whose surprise he has not shown yet, or an empty text. */
  unshownOn: string;
  /** The latest dates on which the player came, the last one last. */
  visits: string[];
  /** How many days have brought a dream or a guest, since the finds ran out. */
  surprises: number;
  /** The finds that he has on, the longest worn first. */
  worn: string[];
  best: Record<GameName, number>;
  /** Each pig's first times, by `pigKey`. */
  firsts: Partial<Record<string, FirstTimes>>;
}

export const NO_KEEPSAKES: Keepsakes = {
  foundOn: [], monthsFoundOn: [], unshownOn: '', visits: [], surprises: 0, worn: [], best: { ball: 0, apples: 0 }, firsts: {},
};

type Pig = Pick<Pet, 'pace' | 'bornAt'>;

/** Each pig has his own, for life. It follows from his birth, so no save has to hold it. */
export const favouriteOf = ({ bornAt }: Pig): Food => (
  FOODS[createRandom(bornAt).below(FOODS.length)]
);

export const firstsOf = ({ firsts }: Keepsakes, pig: Pig): FirstTimes => firsts[pigKey(pig)] ?? {};

export function earliest(ours: FirstTimes = {}, theirs: FirstTimes = {}): FirstTimes {
  const known = FIRSTS.filter((first) => first in ours || first in theirs);
  return Object.fromEntries(known.map((first) => (
    [first, Math.min(ours[first] ?? Infinity, theirs[first] ?? Infinity)]
  )));
}

export const withFirsts = (kept: Keepsakes, pig: Pig, times: FirstTimes): Keepsakes => (
  { ...kept, firsts: { ...kept.firsts, [pigKey(pig)]: earliest(firstsOf(kept, pig), times) } }
);

export const withFirst = (kept: Keepsakes, pig: Pig, first: First, at: number): Keepsakes => (
  first in firstsOf(kept, pig) ? kept : withFirsts(kept, pig, { [first]: at })
);

export const withScore = (kept: Keepsakes, game: GameName, score: number): Keepsakes => (
  score > kept.best[game] ? { ...kept, best: { ...kept.best, [game]: score } } : kept
);

/** `base`, with all that `other` has earned. A find that both have keeps its earlier date. */
function withEarnings(base: Keepsakes, other: Keepsakes): Keepsakes {
  const monthDays = [...base.monthsFoundOn, ...other.monthsFoundOn].sort();
  const finds = Math.max(base.foundOn.length, other.foundOn.length);
  return {
    ...base,
    // The earlier date. `sort` puts a missing one last.
    foundOn: Array.from({ length: finds }, (_, index) => (
      [base.foundOn[index], other.foundOn[index]].sort()[0]
    )),
    monthsFoundOn: monthDays.filter((day, index) => (
      monthDays.findIndex((earlier) => earlier.slice(5, 7) === day.slice(5, 7)) === index
    )),
    surprises: Math.max(base.surprises, other.surprises),
    best: {
      ball: Math.max(base.best.ball, other.best.ball),
      apples: Math.max(base.best.apples, other.best.apples),
    },
    firsts: Object.fromEntries(Object.keys({ ...base.firsts, ...other.firsts }).map((pig) => (
      [pig, earliest(base.firsts[pig], other.firsts[pig])]
    ))),
  };
}

const days = ({ foundOn, surprises }: Keepsakes): number => foundOn.length + surprises;

/** What another tab has stored, with anything of ours that it has written over. */
export const reconcile = (stored: Keepsakes, ours: Keepsakes): Keepsakes => (
  days(ours) > days(stored) ? withEarnings(ours, stored) : withEarnings(stored, ours)
);

/** Two devices' keepsakes. Visits and clothes are those of the further one, or else the later. */
export function mergeKeepsakes(ours: Keepsakes, theirs: Keepsakes): Keepsakes {
  const recency = ({ visits, unshownOn, worn }: Keepsakes): string => (
    [visits.at(-1), visits, !unshownOn, worn, unshownOn].join(' ')
  );
  return recency(ours) > recency(theirs) ? reconcile(ours, theirs) : reconcile(theirs, ours);
}
