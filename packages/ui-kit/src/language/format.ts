// Numbers, times and dates as the current language writes them.
import { language } from './language.ts';

export const formatNumber = (value: number, digits = 0): string => value.toLocaleString(
  language.value,
  { minimumFractionDigits: digits, maximumFractionDigits: digits },
);

/** `2:05`, or `02:05` with two digits of minutes. Minutes go on past 59. */
export function formatClock(ms: number, minuteDigits = 1): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = String(Math.floor(seconds / 60)).padStart(minuteDigits, '0');
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

const hundredths = (ms: number): number => Math.floor(ms / 10) / 100;

/** `2:05,37`. Like the clock, it rounds down. */
export const formatExactClock = (ms: number): string => formatClock(ms)
  + formatNumber(hundredths(ms % 1000), 2).slice(1);

/** `31,42`, in seconds. */
export const formatHundredths = (ms: number): string => formatNumber(hundredths(ms), 2);

const inSeconds = (count: string | number): string => `${count}\u00a0${language.value === 'ru' ? 'с' : 's'}`;

/** `131,42 с`, as a review gives it: Minesweeper's players compare their games in seconds. */
export const formatSeconds = (ms: number): string => inSeconds(formatHundredths(ms));

/** How long a game took: `41 с`, and `1:18` from a minute on. An exact time has hundredths. */
export function formatDuration(ms: number, isExact = false): string {
  if (ms >= 60_000) return isExact ? formatExactClock(ms) : formatClock(ms);
  return isExact ? formatSeconds(ms) : inSeconds(Math.floor(ms / 1000));
}

export const formatDate = (moment: number): string => new Date(moment)
  .toLocaleDateString(language.value, { day: 'numeric', month: 'short', year: 'numeric' })
  .replace(/\sг\.$/, '');
