import { isOver } from '@igroteka/puzzle-kit/model/log';
import { button, iconButton, segmented } from '@igroteka/ui-kit/controls';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import { LEVELS } from '../rules/level.ts';
import { text } from '../text/index.ts';
import type { App } from './app.ts';
import { askHint, toggleOdds } from './parts.ts';
import { zoomButtons } from './zoom.ts';

function playButtons(app: App): unknown {
  const { session, board, flagging } = app;
  const words = text.value;
  const paused = session.paused.value;
  const isWide = app.page.viewport.layout.value === 'wide';
  const smallButton = isWide ? button : iconButton;
  return html`
    ${button({
      label: words.hint, icon: 'bulb', look: 'foldable', onClick: () => askHint(app),
    })}
    ${smallButton({
      label: words.odds, icon: 'percent', look: 'half', pressed: board.layers.odds.value !== undefined, onClick: () => toggleOdds(app),
    })}
    ${smallButton({
      label: words.pause,
      icon: 'pause',
      look: 'half',
      pressed: paused,
      disabled: session.phase.value !== 'playing',
      onClick: () => board.pause(!paused),
    })}
    ${segmented({
      label: words.tool,
      look: isWide ? 'tool' : 'tool foldable accent',
      options: [
        { value: false, label: words.dig, icon: 'dig' }, { value: true, label: words.flag, icon: 'flag' },
      ],
      value: flagging.value,
      onChange: (on) => { flagging.value = on; },
    })}`;
}

export function actions(app: App): unknown {
  const { cells, phase } = app.session.state.value;
  const isWide = app.page.viewport.layout.value === 'wide';
  const isBig = cells.length > LEVELS.hard.width * LEVELS.hard.height;
  // Under the thumb, the one accent goes to the switch, not to the button that ends the game.
  const look = isWide || isOver(phase) ? 'accent new-game' : 'new-game';
  return html`
    ${button({
      label: kitText.value.newGame, icon: 'again', look, onClick: () => app.newGame(),
    })}
    ${isOver(phase) ? nothing : playButtons(app)}
    ${isBig && isWide ? zoomButtons(app) : nothing}`;
}
