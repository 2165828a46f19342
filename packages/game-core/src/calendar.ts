/** The player's own calendar date, written YYYY-MM-DD. */
export function dateKey(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}

const DAY_MS = 86_400_000;

// A date with no time is parsed as UTC, in which every day has the same length.
export const daysBetween = (from: string, to: string): number => (
  (Date.parse(to) - Date.parse(from)) / DAY_MS
);

export const addDays = (date: string, days: number): string => (
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
);

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (date: string): number => (new Date(date).getUTCDay() + 6) % 7;
