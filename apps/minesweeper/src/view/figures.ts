import { formatNumber, formatSeconds } from '@igroteka/ui-kit/format';
import { text } from '../text/text.ts';

type Figure = [label: string, value: string | number];

/** The figures by which players compare games. Speed goes by the 3BV that was `solved`. */
export function speedFigures(ms: number, clicks: number, solved: number, bbbv: Figure[1] = solved) {
  const words = text.value;
  return [
    [words.time, formatSeconds(ms)],
    ['3BV', bbbv],
    [words.speed, ms > 0 ? formatNumber((solved * 1000) / ms, 2) : '—'],
    [words.clicks, clicks],
    [words.efficiency, `${Math.round((100 * solved) / Math.max(clicks, 1))}%`],
  ] satisfies Figure[];
}
