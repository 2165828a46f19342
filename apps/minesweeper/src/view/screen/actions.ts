import { isOver } from '@igroteka/puzzle-kit/model/log';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { newGameButton, pauseControl } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import { LEVELS } from '../../rules/level.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { zoomButtons } from '../board/zoom.ts';
import { askHint, toggleOdds } from '../depth.ts';
import { toolSwitch } from './tool.ts';

function playButtons(app: App, isWide: boolean, isEnded: boolean): unknown {
  const smallButton = isWide ? button : iconButton;
  const odds = app.coach.value?.odds.state.value.name ?? 'off';
  return html`
    ${button({
      label: puzzleText.value.hint, icon: 'bulb', look: 'foldable', disabled: isEnded, onClick: () => askHint(app),
    })}
    ${smallButton({
      label: text.value.odds, icon: 'percent', look: 'half', pressed: odds !== 'off', disabled: isEnded, onClick: () => toggleOdds(app),
    })}
    ${smallButton({ ...pauseControl(app), look: 'half' })}
    ${toolSwitch(app, isWide ? '' : `foldable ${isEnded ? '' : 'accent'}`)}`;
}

/** On a phone the buttons keep their places when the game ends: the thumb is on its way to one. */
export function actions(app: App): unknown {
  const { cells, phase } = app.currentGame.state.value;
  const isWide = app.page.viewport.layout.value === 'wide';
  const isBig = cells.length > LEVELS.hard.width * LEVELS.hard.height;
  // Under the thumb, the one accent goes to the switch, not to the button that ends the game.
  return html`
    ${newGameButton(app, isWide || isOver(phase) ? 'accent new-game' : 'new-game')}
    ${isWide && isOver(phase) ? nothing : playButtons(app, isWide, isOver(phase))}
    ${isBig && isWide ? zoomButtons(app) : nothing}`;
}
