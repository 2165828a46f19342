/** The player's own calendar date, written YYYY-MM-DD. */
export function dateKey(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 10);
}
