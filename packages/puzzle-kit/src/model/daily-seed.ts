/** The seed of a game's board for a date. Pinned by tests: everyone must get the same board. */
export const dailySeed = (game: string, date: string): string => `${game}:daily:${date}`;
