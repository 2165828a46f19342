// How Minesweeper's finished games are named and added up.
import { isRankedWin, type Result } from '@igroteka/puzzle-kit/model/records';
import type { HistoryOptions } from '@igroteka/puzzle-kit/ui/history';
import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { type Category, categoryKey, categoryOf } from '../../rules/category.ts';
import { MODES } from '../../rules/deal.ts';
import {
  type Level, levelKey, levelOf, LEVELS,
} from '../../rules/level.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import { collectMistakes, mostMissed } from '../../state/school/mistakes.ts';
import { blankDeal, nextDeal } from '../../state/settings.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatEfficiency, formatSpeed } from '../play/figures.ts';

/** A level's category, from the key that a stored result holds. */
function parseCategory(key: string): Category & { kind: 'level' } | undefined {
  const [name, suffix = 'fair'] = key.split('-');
  const level = levelOf(name);
  const mode = MODES.find((known) => known === suffix);
  return level && mode && { kind: 'level', level, mode };
}

function nameLevel(level: Level): string {
  const names: Partial<Record<string, string>> = text.value.levels;
  return names[levelKey(level)] ?? `${level.width}×${level.height} / ${level.mines}`;
}

function nameCategory(key: string): string {
  const category = parseCategory(key);
  if (!category) return key;
  const name = nameLevel(category.level);
  const { mode } = category;
  return mode === 'tricky' || mode === 'classic' ? `${name} (${moreText.value.dialogs.kinds[mode]})` : name;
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
    [moreText.value.figures.speed, formatSpeed(bbbv, ms)],
    [moreText.value.figures.efficiency, formatEfficiency(bbbv, clicks)],
  ] : [];
}

const LISTED_IDEAS = 4;

/** The section of the statistics that names the ideas which this player misses most. */
function createMissedSection(app: App): () => unknown {
  const openLesson = (idea: Idea) => app.features.study.use(({ school }) => {
    closeDialogs();
    school.enter(idea);
  });
  void collectMistakes(app);
  return () => {
    const words = moreText.value.ideas;
    const missed = mostMissed(app.drillSlot).slice(0, LISTED_IDEAS);
    return missed.length === 0 ? nothing : html`
      <h3>${words.missed}</h3>
      <div class="menu missed">${missed.map(({ idea, count }) => html`
        <button type="button" title=${words.lessonIn(words[idea])} @click=${() => openLesson(idea)}>
          <span>${words[idea]}</span>
          <i class="bar" ${styles({ '--share': count / missed[0].count })}></i>
          <b>${count}</b>
          ${icon('book')}
        </button>`)}
      </div>`;
  };
}

export const historyOptions = (app: App): HistoryOptions => ({
  name: () => text.value.title,
  categories: Object.values(LEVELS)
    .map((level) => categoryKey(categoryOf(blankDeal(app.settings.value, level)))),
  home: categoryKey(categoryOf(nextDeal(app.settings.value))),
  nameCategory,
  orders: ['ms'],
  movesLabel: () => moreText.value.figures.clicks,
  formatTime: (ms) => formatDuration(ms, app.settings.value.speed),
  remarkOn: ({ figures }) => {
    const words = moreText.value.dialogs;
    if (figures?.flagAround) return words.flaggedAround;
    return figures?.flagless ? words.flagless : undefined;
  },
  figures: skillFigures,
  createSection: () => createMissedSection(app),
});
