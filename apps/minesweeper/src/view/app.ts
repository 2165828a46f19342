// What the views of Minesweeper are given: puzzle-kit's parts, the game's own, and its features.
import type {
  HistoryDialogs, ImportExportDialogs, PlayBasics, Study,
} from '@igroteka/puzzle-kit/ui/features';
import type { Puzzle } from '@igroteka/puzzle-kit/ui/puzzle';
import type { Feature } from '@igroteka/ui-kit/page/lazy';
import type { Signal } from '@preact/signals-core';
import type { Log, MineTypes } from '../rules/game.ts';
import type { TrickyBoard } from '../solver/knots/tricky.ts';
import type { DrillScene } from '../solver/school/drill.ts';
import type { BoardRequest } from '../solver/types.ts';
import type { Coach } from '../state/coach.ts';
import type { Play } from '../state/play.ts';
import type { MinePuzzle } from '../state/puzzle.ts';
import type { DrillSlot } from '../state/school/drill-slot.ts';
import type { MineSettings } from '../state/settings.ts';
import type { Board, BoardLayer } from './board/board.ts';

/** All that play needs after the first move. */
export interface PlayFeature extends PlayBasics {
  /** Set while the coach's card is on show. */
  cardName: () => 'hint' | undefined;
  /** That card, or the coach's one line; undefined while there is neither. */
  card: () => unknown;
  /** The coach's marks on the field. */
  layer: BoardLayer;
  /** Asks for a hint; or turns its page, if one is open. */
  hint: () => void;
  toggleOdds: () => void;
  isOddsOn: () => boolean;
  /** The coach's controller and its card, which a review borrows for its proofs. */
  coach: Coach;
  coachCard: () => unknown;
  /** These three give undefined while the speed setting is off. */
  speedClock: () => unknown;
  speedReading: () => { time: string; pace: string } | undefined;
  speedTotals: () => unknown;
  dealOnPage: (request: BoardRequest) => TrickyBoard | undefined;
}

export interface DialogsFeature extends HistoryDialogs {
  showCustomLevel: () => void;
  showSettings: () => void;
  showHelp: () => void;
}

export interface StudyFeature extends Study {
  review: (log: Log, place?: { position: number }) => Promise<unknown>;
  /** Opens the drill of the mistake that lost the current game. */
  practiseLoss: (drill: DrillScene) => Promise<void>;
}

/** «Классика». Its styles come with it. */
export interface ClassicFeature {
  /** The mines, the face and the clock. */
  counters: (hasClock: boolean) => unknown;
}

export interface Skin {
  /** What the address asks for. It outranks the setting, until the player changes that. */
  given: Signal<MineSettings['skin']>;
  isClassic: () => boolean;
  /** Apart from the other features, because it is fetched only once it is chosen. */
  classic: Feature<ClassicFeature>;
}

export interface Features {
  play: Feature<PlayFeature>;
  dialogs: Feature<DialogsFeature>;
  importExport: Feature<ImportExportDialogs>;
  study: Feature<StudyFeature>;
}

export interface App extends Puzzle<MineTypes>, Pick<MinePuzzle, 'settings' | 'solver'> {
  play: Play;
  board: Board;
  drillSlot: DrillSlot;
  features: Features;
  skin: Skin;
}
