// The controls that every puzzle has. Each acts on the game that is on show.
import {
  button, iconButton, select, type Choice,
} from '@igroteka/ui-kit/controls';
import { language } from '@igroteka/ui-kit/language';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import { isOver } from '../../model/log.ts';
import type { GameStatus } from '../../model/session.ts';
import type { StageStatus } from '../../model/stage.ts';
import { puzzleText } from '../../text/index.ts';

export const newGameButton = (newGame: () => void, look = ''): unknown => button({
  label: kitText.value.newGame, icon: 'again', look, onClick: () => newGame(),
});

/** The row of tools. «Новая игра» is the first in every puzzle. */
export const toolbar = (newGame: () => void, tools: unknown): unknown => html`
  <div class="toolbar">${newGameButton(newGame)}${tools}</div>`;

export const togglePause = (game: GameStatus): void => game.pause(!game.paused.peek());

export const pauseButton = ({ covered, shownGame }: StageStatus): unknown => iconButton({
  icon: 'pause',
  label: puzzleText.value.pause,
  pressed: covered.value,
  disabled: shownGame.value.phase.value !== 'playing',
  onClick: () => togglePause(shownGame.peek()),
});

/** It lies on the covered board. */
export const resumeButton = ({ covered, shownGame }: StageStatus): unknown => (
  covered.value ? button({
    label: puzzleText.value.resume, icon: 'play', look: 'resume accent', onClick: () => shownGame.peek().pause(false),
  }) : nothing
);

export const restoreButton = (currentGame: CurrentGameStatus, stage: StageStatus): unknown => (
  currentGame.canRestore.value && stage.mode.value.name === 'play' ? button({
    label: puzzleText.value.restore,
    icon: 'undo',
    // It may stay through a daily game or a race, and nothing is loud during play.
    look: currentGame.phase.value === 'ready' ? 'restore hint' : 'restore quiet',
    onClick: currentGame.restore,
  }) : nothing
);

/** The choice of level or size. A daily board or a challenge is none of them, and has a name. */
export function levelList(levels: Choice<string>, daily?: string, ownName?: string): unknown {
  const name = ownName ?? (daily && new Date(`${daily}T12:00`)
    .toLocaleDateString(language.value, { day: 'numeric', month: 'short' }));
  return select(name
    ? { ...levels, options: [{ value: '', label: name }, ...levels.options], value: '' }
    : levels);
}

/** The setting hides the clock only in play. It comes back at the end, to give the time. */
export const hidesClock = (
  { mode, shownGame }: StageStatus,
  { hideClock }: { hideClock?: boolean },
): boolean => hideClock === true && mode.value.name === 'play' && !isOver(shownGame.value.phase.value);
