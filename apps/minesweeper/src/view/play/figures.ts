// Time, 3BV, speed and efficiency, as the result, the review and the statistics show them.
import { formatNumber, formatSeconds } from '@igroteka/ui-kit/language/format';
import { moreText } from '../../text/index.ts';

type Figure = [label: string, value: string | number];

export const formatSpeed = (bbbv: number, ms: number): string => (
  ms > 0 ? formatNumber((bbbv * 1000) / ms, 2) : '—'
);

export const formatEfficiency = (bbbv: number, clicks: number): string => (
  `${Math.round((100 * bbbv) / Math.max(clicks, 1))}%`
);

/** The figures by which players compare games. Speed goes by the 3BV that was `solved`. */
export function speedFigures(ms: number, clicks: number, solved: number, bbbv: Figure[1] = solved) {
  const words = moreText.value.figures;
  return [
    [words.time, formatSeconds(ms)],
    ['3BV', bbbv],
    [words.speed, formatSpeed(solved, ms)],
    [words.clicks, clicks],
    [words.efficiency, formatEfficiency(solved, clicks)],
  ] satisfies Figure[];
}
