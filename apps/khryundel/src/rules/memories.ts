// What he remembers of the child. An erased memory keeps its time and loses its value, so that no
// older copy can bring it back.

export const FACTS = ['name', 'birthday', 'pet', 'food', 'colour'] as const;
export type Fact = (typeof FACTS)[number];

/** A value is a first name, a day as MM-DD, or a key of `talk/facts.ts`; empty if erased. */
export type Memories = Partial<Record<Fact, { value: string; at: number }>>;

/** The later of each. Of two from one moment, an erased one wins. */
export const mergeMemories = (ours: Memories, theirs: Memories): Memories => Object.fromEntries(
  FACTS.flatMap((fact) => [ours[fact] ?? [], theirs[fact] ?? []].flat()
    .sort((one, other) => other.at - one.at || (one.value < other.value ? -1 : 1))
    .slice(0, 1)
    .map((memory) => [fact, memory])),
);
