// The tools under the board.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { withHelp } from '@igroteka/puzzle-kit/ui/features';
import { toolbar } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import { LEVELS } from '../../rules/level.ts';
import type { Play } from '../../state/play.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { Camera } from '../board/camera.ts';
import { ZOOM_STEP } from '../board/keyboard.ts';

export function askHint({ currentGame, features }: App): void {
  withHelp(currentGame, features.play, (play) => play.hint());
}

export function toggleOdds({ currentGame, features }: App): void {
  withHelp(currentGame, features.play, (play) => play.toggleOdds());
}

/** What a tap does: dig, or plant a flag. */
export const toolSwitch = (play: Play): unknown => html`
  <div class="tool" role="group" aria-label=${text.value.tool}>${(['dig', 'flag'] as const).map((tool) => button({
    label: text.value[tool],
    icon: tool,
    pressed: play.flagging.value === (tool === 'flag'),
    onClick: () => play.setFlagging(tool === 'flag'),
  }))}</div>`;

export const zoomButtons = (camera: Camera): unknown => html`
  ${iconButton({ icon: 'minus', label: text.value.zoomOut, onClick: () => camera.zoomBy(1 / ZOOM_STEP) })}
  ${iconButton({ icon: 'plus', label: text.value.zoomIn, onClick: () => camera.zoomBy(ZOOM_STEP) })}`;

export function actions(app: App): unknown {
  const { width, height } = app.currentGame.deal.value;
  const isWide = app.page.viewport.layout.value === 'wide';
  const isBig = width * height > LEVELS.hard.width * LEVELS.hard.height;
  const disabled = isOver(app.currentGame.phase.value);
  const pressed = app.features.play.value?.isOddsOn() ?? false;
  return html`
    ${toolbar(app.newGame, html`
      ${button({
        label: puzzleText.value.hint, icon: 'bulb', disabled, onClick: () => askHint(app),
      })}
      ${button({
        label: text.value.odds, icon: 'percent', pressed, disabled, onClick: () => toggleOdds(app),
      })}
      ${toolSwitch(app.play)}`)}
    ${isBig && isWide ? zoomButtons(app.board.field.camera) : nothing}`;
}
