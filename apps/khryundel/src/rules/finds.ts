// Something new each day: the finds in their order; then a find a month, and dreams and guests
// between them; and the two feasts.
// Dates are the player's own, written YYYY-MM-DD, so they compare as text.
import type { Keepsakes } from './keepsakes.ts';

/** A save counts finds by their place here, so this order never changes. */
export const FINDS = [
  'horseshoe', 'daisy', 'pipe', 'boat', 'paper-hat', 'bubbles', 'flags',
  'boots', 'drum', 'snail', 'glasses', 'balloon', 'star', 'bow',
  'top', 'fireflies', 'medal', 'pinwheel', 'shell', 'cape', 'crown',
] as const;
type EarlyFind = (typeof FINDS)[number];

/** From January. Each comes once, on the first visit in its month after all of `FINDS`. */
export const MONTH_FINDS = [
  'snowman', 'mittens', 'tulip', 'birdhouse', 'kite', 'strawberry',
  'sunflower', 'watermelon', 'mushroom', 'pumpkin', 'umbrella', 'snow-globe',
] as const;
export type MonthFind = (typeof MONTH_FINDS)[number];
export type Find = EarlyFind | MonthFind;

/** Where each piece of clothing goes. Two cannot share a place. */
const WORN_ON = {
  daisy: 'head', 'paper-hat': 'head', crown: 'head', boots: 'feet', glasses: 'eyes', bow: 'tail', medal: 'neck', cape: 'back',
} satisfies Partial<Record<Find, string>>;
const TOYS = ['pipe', 'bubbles', 'drum', 'balloon', 'top', 'pinwheel'] as const satisfies Find[];

export type Garment = keyof typeof WORN_ON;
export type Toy = (typeof TOYS)[number];
export type Ornament = Exclude<EarlyFind, Garment | Toy>;

export const isGarment = (find: string): find is Garment => Object.hasOwn(WORN_ON, find);
export const isToy = (find: Find): find is Toy => TOYS.some((toy) => toy === find);
export const isOrnament = (find: Find): find is Ornament => (
  FINDS.some((early) => early === find) && !isGarment(find) && !isToy(find)
);

const GUESTS = ['bird', 'hedgehog', 'ladybird', 'mouse', 'frog'] as const;
export type Guest = (typeof GUESTS)[number];

/** The most pieces of clothing that he wears at once; more would look cluttered. */
const MOST_WORN = 3;
const VISITS_REMEMBERED = 8;
const DAYS_PER_GUEST = 3;

export type DailySurprise =
  | { kind: 'find'; id: Find }
  | { kind: 'dream'; id: EarlyFind }
  | { kind: 'guest'; id: Guest };

export const findOfMonth = (date: string): MonthFind => MONTH_FINDS[Number(date.slice(5, 7)) - 1];

export const findsOf = ({ foundOn, monthsFoundOn }: Keepsakes): Find[] => (
  [...FINDS.slice(0, foundOn.length), ...monthsFoundOn.map(findOfMonth)]
);

export const dateOfFind = (kept: Keepsakes, find: Find): string => (
  [...kept.foundOn, ...kept.monthsFoundOn][findsOf(kept).indexOf(find)]
);

export function putOn(kept: Keepsakes, garment: Garment): Keepsakes {
  const others = kept.worn.filter((worn) => isGarment(worn) && WORN_ON[worn] !== WORN_ON[garment]);
  return { ...kept, worn: [...others, garment].slice(-MOST_WORN) };
}

export const takeOff = (kept: Keepsakes, garment: Garment): Keepsakes => (
  { ...kept, worn: kept.worn.filter((worn) => worn !== garment) }
);

/** What the latest new day brought. Every third surprise is a guest, and the rest are dreams. */
export function latestSurprise(kept: Keepsakes): DailySurprise | undefined {
  const monthDay = kept.monthsFoundOn.find((day) => day === kept.visits.at(-1));
  if (monthDay) return { kind: 'find', id: findOfMonth(monthDay) };
  if (kept.surprises === 0) {
    const id = findsOf(kept).at(-1);
    return id && { kind: 'find', id };
  }
  const guests = Math.floor(kept.surprises / DAYS_PER_GUEST);
  return kept.surprises % DAYS_PER_GUEST === 0
    ? { kind: 'guest', id: GUESTS[(guests - 1) % GUESTS.length] }
    : { kind: 'dream', id: FINDS[(kept.surprises - guests - 1) % FINDS.length] };
}

function withNewDay(kept: Keepsakes, today: string): Keepsakes {
  if (kept.foundOn.length < FINDS.length) return { ...kept, foundOn: [...kept.foundOn, today] };
  return findsOf(kept).includes(findOfMonth(today))
    ? { ...kept, surprises: kept.surprises + 1 }
    : { ...kept, monthsFoundOn: [...kept.monthsFoundOn, today].sort() };
}

/**
 * The player has come on this date. A later date than the last brings one new thing, however many
 * days were missed. A clock that is set back brings nothing, and nor does putting it right.
 */
export function visit(
  kept: Keepsakes,
  today: string,
): { kept: Keepsakes; novelty?: DailySurprise } {
  const last = kept.visits.at(-1) ?? '';
  if (today === last) return { kept };
  const visits = [...kept.visits.filter((day) => day !== today), today].slice(-VISITS_REMEMBERED);
  if (today < last || kept.visits.includes(today)) return { kept: { ...kept, visits } };
  const next = { ...withNewDay(kept, today), visits, unshownOn: today };
  const novelty = latestSurprise(next);
  return { kept: novelty?.kind === 'find' && isGarment(novelty.id) ? putOn(next, novelty.id) : next, novelty };
}

export type Feast = { kind: 'new-year-eve' | 'new-year' } | { kind: 'birthday'; months: number };

/**
 * In his first year he has a birthday each month, which gives way to New Year.
 * One that the month lacks is on its last day.
 */
export function feastOn(today: string, bornOn: string): Feast | undefined {
  const [[year, month, day], [bornYear, bornMonth, bornDay]] = [today, bornOn].map((date) => date.split('-').map(Number));
  const months = (year - bornYear) * 12 + month - bornMonth;
  const lastDay = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  const isMonthlyBirthday = day === Math.min(bornDay, lastDay) && months > 0;
  if (isMonthlyBirthday && months % 12 === 0) return { kind: 'birthday', months };
  if (month === 12 && day === 31) return { kind: 'new-year-eve' };
  if (month === 1 && day <= 2) return { kind: 'new-year' };
  return isMonthlyBirthday && months < 12 ? { kind: 'birthday', months } : undefined;
}
