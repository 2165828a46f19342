import { isOver } from '@igroteka/game-core/log';
import { button, iconButton, segmented } from '@igroteka/ui-kit/controls';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import { LEVELS } from '../rules/level.ts';
import { text } from '../text/text.ts';
import type { App } from './app.ts';
import { askHint, toggleOdds } from './parts.ts';
import { zoomButtons } from './zoom.ts';

function playButtons(app: App): unknown {
  const { session, board, flagging } = app;
  const words = text.value;
  const paused = session.paused.value;
  return html`
    ${button({
      label: words.hint, icon: 'bulb', look: 'foldable', onClick: () => askHint(app),
    })}
    ${iconButton({
      label: words.odds, icon: 'percent', pressed: board.layers.odds.value !== undefined, onClick: () => toggleOdds(app),
    })}
    ${iconButton({
      label: words.pause,
      icon: paused ? 'play' : 'pause',
      pressed: paused,
      disabled: session.phase.value !== 'playing',
      onClick: () => board.pause(!paused),
    })}
    ${segmented({
      label: words.tool,
      look: 'tool foldable',
      options: [
        { value: false, label: words.dig, icon: 'dig' }, { value: true, label: words.flag, icon: 'flag' },
      ],
      value: flagging.value,
      onChange: (on) => { flagging.value = on; },
    })}`;
}

export function actions(app: App): unknown {
  const { cells, phase } = app.session.state.value;
  const isBig = cells.length > LEVELS.hard.width * LEVELS.hard.height;
  return html`
    ${button({
      label: kitText.value.newGame, icon: 'again', look: 'accent new-game', onClick: () => app.newGame(),
    })}
    ${isOver(phase) ? nothing : playButtons(app)}
    ${isBig ? zoomButtons(app) : nothing}`;
}
