// The one true thing to be glad of in a win. The rarer it is, the earlier it comes here.
import {
  isRankedWin, placeOf, type RecordOrder, type Result,
} from './records.ts';
import { summarise } from './statistics.ts';

export type WinPraise =
  | { kind: 'first' }
  /** `amount` is by how many seconds or moves; it is 0 for less than a second. */
  | { kind: 'record'; by: RecordOrder; amount: number }
  | { kind: 'place'; by: RecordOrder; amount: number }
  /** Seconds under the usual time, wins in a row, or wins at this level. */
  | { kind: 'faster' | 'run' | 'count'; amount: number };

/** The usual time is the median of the latest wins. */
const USUAL = { least: 3, most: 20 };

/** The value as the player sees it, so that a difference agrees with the two figures. */
const shown = (result: Result, by: RecordOrder): number => (
  by === 'ms' ? Math.floor(result.ms / 1000) : result.moves
);

/**
 * `all` holds every result, this one too, oldest first. A game that is not ranked gets no praise,
 * nor does a daily one, whose board is of another size each day.
 */
export function praiseOf(
  all: readonly Result[],
  win: Result,
  orders: readonly RecordOrder[],
): WinPraise | undefined {
  if (!isRankedWin(win) || win.daily !== undefined) return undefined;
  const games = all.filter(({ category }) => category === win.category);
  const others = games.filter((game) => isRankedWin(game) && game.id !== win.id);
  if (others.length === 0) return { kind: 'first' };

  const record = orders.find((by) => others.every((other) => other[by] > win[by]));
  if (record) {
    const best = others.reduce((least, other) => Math.min(least, shown(other, record)), Infinity);
    return { kind: 'record', by: record, amount: best - shown(win, record) };
  }

  // Third of three is nothing to be glad of, so a place counts in the better half alone.
  const place = orders.map((by) => ({ by, amount: placeOf(games, win, by) ?? Infinity }))
    .sort((a, b) => a.amount - b.amount)[0];
  if (place.amount <= others.length / 2 + 1) return { kind: 'place', ...place };

  const latest = others.slice(-USUAL.most).map((other) => shown(other, 'ms')).sort((a, b) => a - b);
  const gain = latest[Math.floor((latest.length - 1) / 2)] - shown(win, 'ms');
  if (latest.length >= USUAL.least && gain > 0) return { kind: 'faster', amount: gain };

  const { streak } = summarise(games);
  return streak > 1 ? { kind: 'run', amount: streak } : { kind: 'count', amount: others.length + 1 };
}
