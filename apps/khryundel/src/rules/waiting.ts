// Living pigs who were replaced. Each waits in the album, where no time passes, to be brought back.
import { earliest, type FirstTimes } from './keepsakes.ts';
import { eldestFirst } from './life.ts';
import { DAY, isSamePig, type Pet } from './pet.ts';

export interface WaitingPig {
  pet: Pet;
  firsts: FirstTimes;
  /** The first screen still offers to bring him back. */
  offered: boolean;
}

/** The offer stands until the new pig is this old. */
const OFFER_SPAN = DAY;

export const without = (waiting: WaitingPig[], pig: Pet): WaitingPig[] => (
  waiting.filter(({ pet }) => !isSamePig(pet, pig))
);

export const withoutOffers = (waiting: WaitingPig[], { pace }: Pet): WaitingPig[] => (
  waiting.map((entry) => (entry.pet.pace === pace ? { ...entry, offered: false } : entry))
);

const byAge = (waiting: WaitingPig[]): WaitingPig[] => (
  [...waiting].sort((one, other) => eldestFirst(one.pet, other.pet))
);

/** After several restarts in a row, offer the eldest pig: he is the one that the player wants. */
export function offerBeside(waiting: WaitingPig[], current: Pet): Pet | undefined {
  if (current.age >= OFFER_SPAN || current.activity === 'dead') return undefined;
  return byAge(waiting).find(({ pet, offered }) => offered && pet.pace === current.pace)?.pet;
}

/** Every pig of both lists, eldest first. Of two copies of one pig, the older is kept. */
export function union(ours: WaitingPig[], theirs: WaitingPig[]): WaitingPig[] {
  const all = byAge([...ours, ...theirs]);
  return all.flatMap(({ pet }, index) => {
    if (index > all.findIndex((entry) => isSamePig(entry.pet, pet))) return [];
    const copies = all.filter((entry) => isSamePig(entry.pet, pet));
    return {
      pet,
      firsts: copies.reduce((times, { firsts }) => earliest(times, firsts), {}),
      offered: copies.some(({ offered }) => offered),
    };
  });
}
