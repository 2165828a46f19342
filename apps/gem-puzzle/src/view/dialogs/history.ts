// How the sliding puzzle's finished games are named and added up.
import { isRankedWin, type Result } from '@igroteka/puzzle-kit/model/records';
import type { HistoryOptions } from '@igroteka/puzzle-kit/ui/history';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { AVERAGE_COUNTS, averageOf } from '../../analysis/averages.ts';
import { sizeOf, SIZES } from '../../rules/board.ts';
import { categoryKey, parseCategory } from '../../rules/category.ts';
import type { SlidingPuzzle } from '../../state/puzzle.ts';
import { moreText, text } from '../../text/index.ts';
import { nameSeries } from './settings.ts';

const keyOfSize = (size: number): string => categoryKey({ kind: 'size', size, course: 1 });

function average(which: 'current' | 'best', count: number, results: readonly Result[]): string {
  const ms = averageOf(count, results.filter(isRankedWin).map((win) => win.ms))[which];
  return ms === undefined ? '—' : formatDuration(ms, true);
}

export const historyOptions = ({ stage, settings }: SlidingPuzzle): HistoryOptions => ({
  name: () => text.value.title,
  categories: SIZES.map(keyOfSize),
  home: keyOfSize(sizeOf(stage.state.peek().tiles)),
  nameCategory(key) {
    const category = parseCategory(key);
    if (!category) return key;
    const { size, course } = category;
    return course === 1 ? text.value.board(size) : `${size} × ${size}: ${nameSeries(course).toLowerCase()}`;
  },
  orders: ['moves', 'ms'],
  movesLabel: () => text.value.moves,
  formatTime: (ms) => formatDuration(ms, settings.value.precise),
  figures: (results) => [5, 12]
    .map((count) => [moreText.value.dialogs.averageOf(count), average('current', count, results)]),
  bests: (results) => (settings.value.precise ? AVERAGE_COUNTS : [])
    .filter((count) => results.filter(isRankedWin).length >= count)
    .map((count) => [moreText.value.dialogs.bestAverage(count), average('best', count, results)]),
});
