// The buttons beside the board.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { withHelp } from '@igroteka/puzzle-kit/ui/features';
import { newGameButton, pauseControl } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, iconButton, segmented } from '@igroteka/ui-kit/controls';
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

export const toolSwitch = (play: Play, look: string): unknown => segmented({
  label: text.value.tool,
  look: `tool ${look}`,
  options: [
    { value: false, label: text.value.dig, icon: 'dig' }, { value: true, label: text.value.flag, icon: 'flag' },
  ],
  value: play.flagging.value,
  onChange: play.setFlagging,
});

export const zoomButtons = (camera: Camera): unknown => html`
  ${iconButton({ icon: 'minus', label: text.value.zoomOut, onClick: () => camera.zoomBy(1 / ZOOM_STEP) })}
  ${iconButton({ icon: 'plus', label: text.value.zoomIn, onClick: () => camera.zoomBy(ZOOM_STEP) })}`;

function playButtons(app: App, isWide: boolean, isEnded: boolean): unknown {
  const smallButton = isWide ? button : iconButton;
  const isOddsOn = app.features.play.value?.isOddsOn() ?? false;
  return html`
    ${button({
      label: puzzleText.value.hint, icon: 'bulb', look: 'foldable', disabled: isEnded, onClick: () => askHint(app),
    })}
    ${smallButton({
      label: text.value.odds, icon: 'percent', look: 'half', pressed: isOddsOn, disabled: isEnded, onClick: () => toggleOdds(app),
    })}
    ${smallButton({ ...pauseControl(app.stage), look: 'half' })}
    ${toolSwitch(app.play, isWide ? '' : `foldable ${isEnded ? '' : 'accent'}`)}`;
}

/** On a phone the buttons stay put when the game ends, since a tap may be on its way to one. */
export function actions(app: App): unknown {
  const { cells, phase } = app.currentGame.state.value;
  const isWide = app.page.viewport.layout.value === 'wide';
  const isBig = cells.length > LEVELS.hard.width * LEVELS.hard.height;
  // On a phone the accent colour goes to the tool switch, and not to the button that ends the game.
  return html`
    ${newGameButton(app.newGame, isWide || isOver(phase) ? 'accent new-game' : 'new-game')}
    ${isWide && isOver(phase) ? nothing : playButtons(app, isWide, isOver(phase))}
    ${isBig && isWide ? zoomButtons(app.board.field.camera) : nothing}`;
}
