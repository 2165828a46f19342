// The counters and the levels, both of the game on show.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { hidesClock } from '@igroteka/puzzle-kit/ui/screen/controls';
import { counter, type Choice } from '@igroteka/ui-kit/controls';
import { html } from 'lit-html';
import { categoryOf } from '../../rules/category.ts';
import { minesLeft } from '../../rules/game.ts';
import { levelKey, levelOf } from '../../rules/level.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

/** The three levels, the current game where it is none of them, and the way to any other size. */
export function levelChoice(app: App): Choice<string> {
  const category = categoryOf(app.currentGame.deal.value);
  const [key, label] = category.kind === 'level'
    ? [levelKey(category.level), `${category.level.width}×${category.level.height}`]
    : [category.kind, puzzleText.value.given];
  const { levels, custom } = text.value;
  const own = key in levels || key === 'daily' ? {} : { [key]: label };
  return {
    label: text.value.level,
    options: Object.entries({ ...levels, ...own, custom: `${custom}…` })
      .map(([value, words]) => ({ value, label: words })),
    value: key,
    onChange(chosen) {
      const level = levelOf(chosen);
      if (chosen === 'custom') void app.features.dialogs.use(({ showCustomLevel }) => showCustomLevel());
      else if (level) app.play.startLevel(level);
    },
  };
}

export function counters({
  stage, features, settings, skin,
}: Pick<App, 'stage' | 'features' | 'settings' | 'skin'>): unknown {
  const hasClock = !hidesClock(stage, settings.value);
  const clock = (): unknown => features.play.value?.speedClock()
    ?? counter({ label: text.value.seconds, value: stage.seconds.value, timer: true });
  return (skin.isClassic() ? skin.classic.value?.counters(hasClock) : undefined) ?? html`
    <div class="counters">
      ${counter({ label: text.value.mines, value: minesLeft(stage.state.value) })}
      ${hasClock ? clock() : undefined}
    </div>`;
}
