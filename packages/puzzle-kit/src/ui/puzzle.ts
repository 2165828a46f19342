// What puzzle-kit gives a puzzle: the page, the current game, and the stage that shows a game.
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { Page } from '@igroteka/ui-kit/page';
import type { ReadonlySignal, Signal } from '@preact/signals-core';
import type { CurrentGame, CurrentGameStatus } from '../model/current-game.ts';
import type { PuzzleTypes, RulesOf } from '../model/puzzle-types.ts';
import type { Result } from '../model/records.ts';
import type { SchoolRecord } from '../model/school-record.ts';
import type { Stage, StageStatus } from '../model/stage.ts';
import type { ScreenParts } from './screen/layout.ts';

/** What a lazy feature, such as a race, puts into the play screen. */
export interface PlayOverrides {
  /** In the place of the daily board's and the school's buttons, or of a minimal screen's line. */
  strip?: View;
  /** In the place of a minimal screen's third control. */
  tool?: View;
  /** In the place of the level's name. */
  levelName?: () => string;
}

/** The part that is the same in every puzzle. It is enough for code that never reads a log. */
export interface PuzzleStatus {
  /** The name of its folder, and of its save. */
  id: string;
  page: Page;
  /** The game that is saved. The board and the controls go by `stage`, which may show another. */
  currentGame: CurrentGameStatus;
  stage: StageStatus;
  schoolRecord: SchoolRecord;
  /** The current game's result, once the board has had its moment. */
  shownResult: ReadonlySignal<Result | undefined>;
  overrides: Signal<PlayOverrides>;
  newGame: () => void;
}

export interface Puzzle<T extends PuzzleTypes> extends PuzzleStatus {
  rules: RulesOf<T>;
  currentGame: CurrentGame<T>;
  stage: Stage<T, Partial<ScreenParts>>;
  /** Without a deal, one like the game on show. */
  newGame: (deal?: T['deal']) => void;
}

/** Gives the daily board of a date. Everyone gets the same, so it may never change. */
export type DailyDealer<T extends PuzzleTypes> = (date: string) => T['deal'];
