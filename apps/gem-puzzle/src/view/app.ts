// What the views of the sliding puzzle share: the puzzle, its board, and its lazy features.
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import {
  withHelp, type HistoryDialogs, type PlayBasics, type PuzzleFeatures, type Study,
} from '@igroteka/puzzle-kit/ui/features';
import type { Puzzle } from '@igroteka/puzzle-kit/ui/puzzle';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { Feature } from '@igroteka/ui-kit/page/lazy';
import type { ReadonlySignal } from '@preact/signals-core';
import type { Log, SlidingTypes } from '../rules/game.ts';
import type { SlidingPuzzle } from '../state/puzzle.ts';
import type { Board } from './board/board.ts';
import type { Gallery, SitePictureOpener } from './photo/gallery.ts';

/** What the first screen asks of the `play` feature. Views may call the getters while drawing. */
export interface PlayFeature extends PlayBasics {
  hint: () => void;
  solve: () => void;
  teach: () => void;
  /** The help that is on show, if any is. */
  helpName: () => 'hint' | 'playback' | 'teach' | undefined;
  /** The help that a reload brings back, even from behind a lesson; and the call that does so. */
  openHelp: () => 'hint' | 'teach' | undefined;
  reopenHelp: (name: unknown) => void;
  /** The cell of the tile that a hint points at. */
  hintedCell: () => number | undefined;
  /** While «Собрать» is on, how long it gives each move. */
  playbackStepMs: () => number | undefined;
  hintLine: View;
  /** The card of «Собрать» or of «Научи меня». */
  helpCard: View;
  /** A part of speed mode; undefined while that is off. */
  speedPart: (name: 'clock' | 'sitting' | 'splits') => HTMLElement | undefined;
  keys: () => KeyTable;
}

export interface DialogsFeature extends HistoryDialogs, SitePictureOpener {
  showSettings: () => void;
  showHelp: () => void;
  showPictures: () => void;
  /** Offers a file for cropping. */
  takePhoto: (file: File) => Promise<void>;
  /** The tiles that look the same as another in the picture on show. */
  lookAlikes: ReadonlySignal<readonly number[]>;
}

export interface StudyFeature extends Study {
  review: (log: Log, place?: { position: number }) => Promise<void>;
}

export interface Features extends PuzzleFeatures {
  play: Feature<PlayFeature>;
  dialogs: Feature<DialogsFeature>;
  study: Feature<StudyFeature>;
}

/** The puzzle as puzzle-kit hands it over. */
export type MountedPuzzle = Puzzle<SlidingTypes> & Pick<SlidingPuzzle, 'settings' | 'solver'>;

export interface App extends MountedPuzzle {
  board: Board;
  gallery: Gallery;
  /** The number on the move counter. */
  moves: ReadonlySignal<number>;
  /** The latest move on show. A move made before the sounds have loaded sounds when they do. */
  lastMove: ReadonlySignal<Played<SlidingTypes> | undefined>;
  features: Features;
}

const SLIDE_MS = 140;

export const isSpeedMode = ({ settings, page }: Pick<App, 'settings' | 'page'>): boolean => (
  settings.value.precise && !page.isMinimal
);

/** How long a tile takes to slide; 0 without animation. */
export const slideMs = ({ settings, page }: Pick<App, 'settings' | 'page'>): number => (
  settings.value.animate && !page.viewport.reducedMotion.value ? SLIDE_MS : 0
);

export function askForHelp(
  { currentGame, features }: Pick<App, 'currentGame' | 'features'>,
  kind: 'hint' | 'solve' | 'teach',
): void {
  withHelp(currentGame, features.play, (play) => play[kind](), kind === 'solve' ? 'solver' : 'help');
}

export const showReview = ({ study }: Features, log: Log): Promise<unknown> => (
  study.use(({ review }) => review(log))
);
