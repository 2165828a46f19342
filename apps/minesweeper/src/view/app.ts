import type { PuzzleApp } from '@igroteka/puzzle-kit/ui/definition';
import type { Signal } from '@preact/signals-core';
import type { MineTypes } from '../rules/game.ts';
import type { jobs } from '../solver/jobs.ts';
import type { Coach } from '../state/coach.ts';
import type { OddsOverlay } from '../state/odds.ts';
import type { Play } from '../state/play.ts';
import type { DrillBook } from '../state/school/drill-book.ts';
import type { MineSettings } from '../state/settings.ts';
import type { Board } from './board/board.ts';

/** The coach with its views. It is loaded when help is first asked for, or a game is lost. */
export interface CoachView {
  coach: Coach;
  odds: OddsOverlay;
  /** A hint; or its next page, if one is open. */
  hint: () => void;
  /** The yellow card, while the coach has pages to show. */
  card: () => unknown;
  /** One line, while it thinks or shows the odds. */
  note: () => unknown;
  /** For the card of a lost game: a few sentences, and the button that opens their proof. */
  lossSummary: () => unknown;
  lossButton: () => unknown;
}

interface OutcomeView {
  /** The result of a game that is over. */
  card: () => unknown;
}

/** A speed player's figures. It is there only while their switch is on. */
export interface SpeedView {
  clock: () => unknown;
  sitting: () => unknown;
}

export interface Minesweeper extends MineTypes {
  settings: MineSettings;
  jobs: typeof jobs;
  own: {
    play: Play,
    board: Board,
    drillBook: DrillBook,
    coach: Signal<CoachView | undefined>,
    outcome: Signal<OutcomeView | undefined>,
    speed: Signal<SpeedView | undefined>,
  };
}

export type App = PuzzleApp<Minesweeper>;
