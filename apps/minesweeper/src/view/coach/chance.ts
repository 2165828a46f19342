/** Whole percent. Only certainty is ever shown as 0 or 100. */
export const percentOf = (chance: number): number => (
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100
);

export const formatChance = (chance: number, exact = true): string => `${exact ? '' : '~'}${percentOf(chance)}%`;
