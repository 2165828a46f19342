// How the sitting's figures are written.
import { formatExactClock, formatNumber } from '@igroteka/ui-kit/language/format';

const NONE = '—';

/** `12,34` or `1:02,34`, as speed solvers write a time. */
export const formatTime = (ms: number | undefined): string => (
  ms === undefined ? NONE : formatExactClock(ms).replace(/^0:0?/, '')
);

export const formatTps = (tps: number | undefined): string => (
  tps === undefined ? NONE : formatNumber(tps, 2)
);

export const signOf = (difference: number): string => (difference < 0 ? '−' : '+');
