// What puzzle-kit gives a puzzle: the page, the current game, and the stage that shows a game.
import type { Page } from '@igroteka/ui-kit/page';
import type { CurrentGame, CurrentGameStatus } from '../model/current-game.ts';
import type { PuzzleTypes, RulesOf } from '../model/puzzle-types.ts';
import type { SchoolRecord } from '../model/school-record.ts';
import type { Stage, StageStatus } from '../model/stage.ts';
import type { ScreenParts } from './screen/layout.ts';

/** The part that is the same in every puzzle. It is enough for code that never reads a log. */
export interface PuzzleStatus {
  /** The name of its folder, and of its save. */
  id: string;
  page: Page;
  /** The game that is saved. The board and the controls go by `stage`, which may show another. */
  currentGame: CurrentGameStatus;
  stage: StageStatus;
  schoolRecord: SchoolRecord;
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
