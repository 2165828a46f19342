// How Minesweeper's finished games are named and added up.
import { isRankedWin, type Result } from '@igroteka/puzzle-kit/model/records';
import type { History } from '@igroteka/puzzle-kit/ui/history';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { parseCategory } from '../../formats/category.ts';
import { categoryKey, categoryOf } from '../../rules/category.ts';
import { type Level, levelKey, LEVELS } from '../../rules/level.ts';
import { blankDeal, nextDeal } from '../../state/settings.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatEfficiency, formatSpeed } from '../screen/figures.ts';
import { createMissedSection } from '../school/missed.ts';

function nameLevel(level: Level): string {
  const names: Partial<Record<string, string>> = text.value.levels;
  return names[levelKey(level)] ?? `${level.width}×${level.height} / ${level.mines}`;
}

function nameCategory(key: string): string {
  const category = parseCategory(key);
  if (!category) return key;
  const name = nameLevel(category.level);
  const { mode } = category;
  return mode === 'tricky' || mode === 'classic' ? `${name} (${dialogText.value.kinds[mode]})` : name;
}

/** Unlike times, these two can be compared between an easy board and a hard one. */
function skillFigures(results: readonly Result[]): [label: string, value: string][] {
  const wins = results.filter(isRankedWin);
  const total = (of: (win: Result) => number): number => (
    wins.reduce((sum, win) => sum + of(win), 0)
  );
  const [ms, clicks] = [total((win) => win.ms), total((win) => win.moves)];
  const bbbv = total((win) => win.figures?.bbbv ?? 0);
  return wins.length > 0 ? [
    [text.value.speed, formatSpeed(bbbv, ms)],
    [text.value.efficiency, formatEfficiency(bbbv, clicks)],
  ] : [];
}

export const history = (app: App): History => ({
  name: () => text.value.title,
  categories: Object.values(LEVELS)
    .map((level) => categoryKey(categoryOf(blankDeal(app.settings.value, level)))),
  home: categoryKey(categoryOf(nextDeal(app.settings.value))),
  nameCategory,
  orders: ['ms'],
  movesLabel: () => text.value.clicks,
  countMoves: (count) => dialogText.value.clicks(count),
  formatTime: formatSeconds,
  remarkOn: ({ figures }) => (figures?.flagless ? dialogText.value.flagless : undefined),
  figures: skillFigures,
  createSection: () => createMissedSection(app),
  aboutDaily: () => dialogText.value.dailyAbout,
});
