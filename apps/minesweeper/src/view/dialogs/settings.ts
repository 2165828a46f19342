// The game's own small dialogs: a custom field and the settings.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { segmented } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { forgetParameter } from '@igroteka/ui-kit/page/parameters';
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import {
  isDealable, isPlayableSize, type Level, MAX_SIDE, MIN_SIDE, mostMines,
} from '../../rules/level.ts';
import { DEFAULT_HOLD_MS, logicOf } from '../../state/settings.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { zoomButtons } from '../screen/actions.ts';

const HOLDS_MS = { short: 200, usual: DEFAULT_HOLD_MS, long: 550 };
const SWITCHES = ['speed', 'hideClock', 'countFlags', 'flagAround', 'questionMarks'] as const;

function remarkOn(level: Level): string {
  const words = moreText.value.dialogs;
  if (!isPlayableSize(level)) return words.badSide(MIN_SIDE, MAX_SIDE);
  if (!isDealable(level)) return words.badMines(mostMines(level));
  return words.density(Math.round((100 * level.mines) / (level.width * level.height)));
}

export function openCustomLevel(
  { width, height, mines }: Level,
  start: (level: Level) => void,
): void {
  const first = { width, height, mines };
  const level = signal<Level>(first);

  const input = (name: keyof Level): unknown => html`<label>${moreText.value.dialogs[name]}
    <input class="field" type="number" inputmode="numeric" value=${first[name]}
      aria-describedby="custom-remark" @input=${({ target }: { target: HTMLInputElement }) => {
        level.value = { ...level.peek(), [name]: target.valueAsNumber };
      }}>
  </label>`;

  openDialog({
    title: () => text.value.custom,
    body: (close) => html`
      <form class="column" novalidate @submit=${(event: Event) => {
        event.preventDefault();
        if (!isDealable(level.peek())) return;
        close();
        start(level.peek());
      }}>
        <div class="custom">${input('width')}${input('height')}${input('mines')}</div>
        <p id="custom-remark" role="status" ?data-bad=${!isDealable(level.value)}>${remarkOn(level.value)}</p>
        <button class="button accent">${moreText.value.dialogs.play}</button>
      </form>`,
  });
}

export function openSettings({
  settings, play, board, skin,
}: App): void {
  openDialog({
    title: () => puzzleText.value.settings,
    body() {
      const words = moreText.value.dialogs;
      return html`
        ${toggle({
          label: words.noGuess,
          note: words.noGuessNote,
          on: settings.value.noGuess,
          onChange: (on) => play.setLogic(on ? 'fair' : 'classic'),
        })}
        ${toggle({
          label: words.tricky,
          note: words.trickyNote,
          on: logicOf(settings.value) === 'tricky',
          onChange: (on) => play.setLogic(on ? 'tricky' : 'fair'),
        })}
        ${toggle({
          label: words.classic,
          note: words.classicNote,
          on: skin.isClassic(),
          onChange(on) {
            settings.set({ skin: on ? 'classic' : 'meadow' });
            skin.given.value = undefined;
            forgetParameter('skin');
          },
        })}
        ${SWITCHES.map((name) => toggle({
          label: words[name],
          note: words[`${name}Note`],
          on: settings.value[name] ?? false,
          onChange: (on) => settings.set({ [name]: on }),
        }))}
        <div class="hold"><span aria-hidden="true">${words.hold}</span>${segmented({
          label: words.hold,
          options: (['short', 'usual', 'long'] as const)
            .map((name) => ({ value: HOLDS_MS[name], label: words.holds[name] })),
          value: settings.value.holdMs ?? DEFAULT_HOLD_MS,
          onChange: (holdMs) => settings.set({ holdMs }),
        })}</div>
        <div class="row zoom" role="group" aria-label=${words.zoom}><span>${words.zoom}</span>${zoomButtons(board.field.camera)}</div>`;
    },
  });
}
