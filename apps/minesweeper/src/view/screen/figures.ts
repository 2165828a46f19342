import { formatNumber, formatSeconds } from '@igroteka/ui-kit/language/format';
import { text } from '../../text/index.ts';
import './figures.css';

type Figure = [label: string, value: string | number];

export const formatSpeed = (bbbv: number, ms: number): string => (
  ms > 0 ? formatNumber((bbbv * 1000) / ms, 2) : '—'
);

export const formatEfficiency = (bbbv: number, clicks: number): string => (
  `${Math.round((100 * bbbv) / Math.max(clicks, 1))}%`
);

/** The figures by which players compare games. Speed goes by the 3BV that was `solved`. */
export function speedFigures(ms: number, clicks: number, solved: number, bbbv: Figure[1] = solved) {
  const words = text.value;
  return [
    [words.time, formatSeconds(ms)],
    ['3BV', bbbv],
    [words.speed, formatSpeed(solved, ms)],
    [words.clicks, clicks],
    [words.efficiency, formatEfficiency(solved, clicks)],
  ] satisfies Figure[];
}
