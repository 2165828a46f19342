import type { PuzzleApp } from '@igroteka/puzzle-kit/ui/definition';
import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { SlidingTypes } from '../rules/game.ts';
import type { jobs } from '../solver/jobs.ts';
import type { Coach, Task } from '../state/coach.ts';
import type { Optimum } from '../state/optimum.ts';
import type { SlidingSettings } from '../state/settings.ts';
import type { Board } from './board/board.ts';
import type { Gallery } from './photo/gallery.ts';

/** The coach with its views. It is loaded at the first request for help. */
export interface CoachView {
  coach: Coach;
  hint: () => unknown;
  playback: () => unknown;
}

/** «Научи меня», while it is on. */
export interface TeachingView {
  card: (preview: unknown) => unknown;
  helpMore: () => void;
  stop: () => void;
}

/** A speed solver's parts of the play screen, while «Точные результаты» is on. */
export interface SpeedView extends Record<'clock' | 'sitting' | 'splits', HTMLElement> {
  optima: ReadonlySignal<ReadonlyMap<string, Optimum | null>>;
  onKey: (event: KeyboardEvent) => boolean;
}

export interface GemPuzzle extends SlidingTypes {
  settings: SlidingSettings;
  jobs: typeof jobs;
  own: {
    board: Board;
    gallery: Gallery;
    moves: ReadonlySignal<number>;
    coach: Signal<CoachView | undefined>;
    teaching: Signal<TeachingView | undefined>;
    speed: Signal<SpeedView | undefined>;
  };
}

export type App = PuzzleApp<GemPuzzle>;

export const taskOf = ({ coach }: App): Task | undefined => coach.value?.coach.state.value.task;
