// The controls that every puzzle has. Each acts on the game that is on show.
import { button, iconButton, type Button } from '@igroteka/ui-kit/controls';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import type { GameStatus } from '../../model/session.ts';
import type { StageStatus } from '../../model/stage.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleFeatures } from '../features.ts';

export const newGameButton = (newGame: () => void, look = ''): unknown => button({
  label: kitText.value.newGame, icon: 'again', look, onClick: () => newGame(),
});

export const togglePause = (game: GameStatus): void => game.pause(!game.paused.peek());

/** To be drawn by `button` or `iconButton`. */
export const pauseControl = ({ covered, shownGame }: StageStatus): Button & { icon: 'pause' } => ({
  icon: 'pause',
  label: puzzleText.value.pause,
  pressed: covered.value,
  disabled: shownGame.value.phase.value !== 'playing',
  onClick: () => togglePause(shownGame.peek()),
});

/** It lies on the covered board. */
export const resumeButton = ({ covered, shownGame }: StageStatus, look = ''): unknown => (
  covered.value ? button({
    label: puzzleText.value.resume, icon: 'play', look: `resume big ${look}`, onClick: () => shownGame.peek().pause(false),
  }) : nothing
);

export const restoreButton = (currentGame: CurrentGameStatus, stage: StageStatus): unknown => (
  currentGame.canRestore.value && stage.mode.value.name === 'play' ? button({
    label: puzzleText.value.restore, icon: 'undo', look: 'restore hint', onClick: currentGame.restore,
  }) : nothing
);

/** Says why a game sets no record, if it does not. */
export function unrankedNote({ unranked }: GameStatus): unknown {
  return unranked.value ? html`<small>${puzzleText.value.unranked[unranked.value]}</small>` : nothing;
}

/** A daily game is shared as a result that gives nothing away. */
export const shareResultButton = (
  { score }: GameStatus,
  { dialogs, importExport }: PuzzleFeatures,
): unknown => iconButton({
  label: puzzleText.value.share,
  icon: 'share',
  onClick() {
    const { daily } = score.peek();
    if (daily === undefined) void importExport.use(({ showShare }) => showShare());
    else void dialogs.use(({ showDaily }) => showDaily(daily));
  },
});
