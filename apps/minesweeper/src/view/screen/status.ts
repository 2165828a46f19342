// The counters and the level, both of the game on show.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { counter, segmented, select } from '@igroteka/ui-kit/controls';
import type { Page } from '@igroteka/ui-kit/page';
import { html, nothing } from 'lit-html';
import { categoryOf } from '../../rules/category.ts';
import { minesLeft } from '../../rules/game.ts';
import { levelKey, levelOf } from '../../rules/level.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

const isWide = ({ viewport }: Page): boolean => viewport.layout.value === 'wide';

/** The three levels, the game on show where it is none of them, and the way to any other size. */
function levelChoice(app: App) {
  const { mode, shownGame } = app.stage;
  const category = categoryOf(shownGame.value.log.value.deal);
  const [key, label] = category.kind === 'level'
    ? [levelKey(category.level), `${category.level.width}×${category.level.height}`]
    : [category.kind, category.kind === 'daily' ? text.value.dailyLevel : puzzleText.value.given];
  const { levels, custom } = text.value;
  return {
    label: text.value.level,
    options: Object.entries({ ...levels, ...key in levels ? {} : { [key]: label }, custom: `${custom}…` })
      .map(([value, words]) => ({ value, label: words })),
    value: key,
    onChange(chosen: string): void {
      const level = levelOf(chosen);
      if (chosen === 'custom') void app.features.dialogs.use(({ showCustomLevel }) => showCustomLevel());
      else if (level && (chosen !== key || mode.peek().name !== 'play')) app.play.startLevel(level);
    },
  };
}

export const levelTabs = (app: App): unknown => (
  isWide(app.page) ? segmented(levelChoice(app)) : nothing
);

export const counters = (app: App): unknown => html`
  ${counter({
    label: isWide(app.page) ? text.value.minesLeft : text.value.mines, icon: 'flag', value: minesLeft(app.stage.state.value),
  })}
  ${app.features.play.value?.speedClock() ?? counter({
    label: text.value.seconds, icon: 'clock', value: app.stage.seconds.value, timer: true,
  })}`;

export const status = (app: App): unknown => html`${counters(app)}${isWide(app.page) ? nothing : select(levelChoice(app))}`;
