// The controls that every puzzle has. Each acts on the game that is on show.
import {
  button, iconButton, type Button,
} from '@igroteka/ui-kit/controls';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing } from 'lit-html';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import type { Stage } from '../../model/stage.ts';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, Puzzle, PuzzleApp } from '../definition.ts';
import { showDaily, showShare } from '../depth.ts';

export const newGameButton = <T extends AppTypes>(puzzle: Puzzle<T>, look = ''): unknown => button({
  label: kitText.value.newGame, icon: 'again', look, onClick: () => puzzle.newGame(),
});

export function togglePause<T extends AppTypes>({ stage }: Puzzle<T>): void {
  const session = stage.shownGame.peek();
  session.pause(!session.paused.peek());
}

/** To be drawn by `button` or `iconButton`. */
export const pauseControl = <T extends AppTypes>(puzzle: Puzzle<T>): Button & { icon: 'pause' } => ({
  icon: 'pause',
  label: puzzleText.value.pause,
  pressed: puzzle.stage.covered.value,
  disabled: puzzle.stage.shownGame.value.phase.value !== 'playing',
  onClick: () => togglePause(puzzle),
});

/** It lies on the covered board. */
export const resumeButton = <T extends PuzzleTypes>(
  stage: Pick<Stage<T, unknown>, 'covered' | 'session'>,
  look = '',
): unknown => (
    stage.covered.value ? button({
      label: puzzleText.value.resume, icon: 'play', look: `resume big ${look}`, onClick: () => stage.shownGame.peek().pause(false),
    }) : nothing
  );

export const restoreButton = <T extends AppTypes>({ session, stage }: Puzzle<T>): unknown => (
  session.canRestore.value && stage.mode.value.name === 'play' ? button({
    label: puzzleText.value.restore, icon: 'undo', look: 'restore hint', onClick: session.restore,
  }) : nothing
);

/** Says why the current game sets no record, if it does not. */
export function unrankedNote<T extends AppTypes>({ session }: Puzzle<T>): unknown {
  const reason = session.unranked.value;
  return reason ? html`<small>${puzzleText.value.unranked[reason]}</small>` : nothing;
}

/** A daily game is shared as a result that gives nothing away. */
export const shareResultButton = <T extends AppTypes>(app: PuzzleApp<T>): unknown => iconButton({
  label: puzzleText.value.share,
  icon: 'share',
  onClick() {
    const { daily } = app.currentGame.score.peek();
    if (daily === undefined) showShare(app);
    else showDaily(app, daily);
  },
});
