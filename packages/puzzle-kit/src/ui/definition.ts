// What makes a puzzle itself, and what the middle layer gives it in return.
import type { WorkerLike } from '@igroteka/game-core/search/runner';
import type { Jobs } from '@igroteka/game-core/search/worker';
import type { Format } from '@igroteka/game-core/storage/format';
import type { Settings } from '@igroteka/game-core/storage/store';
import type { Page } from '@igroteka/ui-kit/page';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import type { CurrentGame } from '../model/current-game.ts';
import type { PuzzleTypes, RulesOf } from '../model/puzzle-types.ts';
import type { SchoolRecord } from '../model/school-record.ts';
import type { Solver } from '../model/solver.ts';
import type { Stage } from '../model/stage.ts';
import type { History } from './history/history.ts';
import type { School } from './lesson/school.ts';
import type { ImportExport } from './open/exchange.ts';
import type { Reviewer } from './review/review.ts';
import type { ScreenParts } from './screen/layout.ts';

export interface AppTypes extends PuzzleTypes {
  settings: object;
  jobs: Jobs;
  /** The puzzle's own controllers and board. */
  own: object;
}

/** The types of the rules alone, which is all that a headless controller knows. */
export type GameTypes<T extends AppTypes> = Pick<T, keyof PuzzleTypes>;

export interface Puzzle<T extends AppTypes> {
  definition: Definition<T>;
  page: Page;
  settings: Settings<T['settings']>;
  solver: Solver<T['jobs']>;
  /** The current game. The board and the controls go through `stage`, which may show another. */
  session: CurrentGame<GameTypes<T>>;
  stage: Stage<GameTypes<T>, Partial<ScreenParts>>;
  schoolRecord: SchoolRecord;
  /** Without a deal, one like the game on show. */
  newGame: (deal?: T['deal']) => void;
}

/** All that a part of the view, eager or lazy, is handed. */
export type PuzzleApp<T extends AppTypes> = Puzzle<T> & T['own'];

/** A game that the address asks for. */
export interface Link {
  /** Names what is asked for, so that a reload is known from a new request. */
  key: string;
  /** Whether the current game is already the one that the link asks for. */
  satisfied: boolean;
  start: () => unknown;
}

/** The play screen. */
export interface Screen extends ScreenParts {
  title: () => string;
  /** The middle of the header, on a wide screen. */
  middle?: () => unknown;
  /** The puzzle's own entries, by group: three in all, at most. */
  menu?: () => Partial<Record<'game' | 'setup' | 'results', MenuItem[]>>;
  /** Whether the board needs all the height of an upright screen. */
  isTall?: () => boolean;
  /** Whether single letters are shortcuts. They are, unless this says otherwise. */
  takesLetters?: () => boolean;
  /** What the address asks for by the puzzle's own parameters, such as a level. */
  link?: () => Link | undefined;
}

export interface Definition<T extends AppTypes> {
  /** The name of its folder, and of its save. */
  id: string;
  rules: RulesOf<GameTypes<T>>;
  settings: { format: Format<T['settings']>; defaults: T['settings'] };
  /** A fresh deal like the one given; for a first game there is none. */
  nextDeal: (settings: T['settings'], like?: T['deal']) => T['deal'];
  /** Without one, `solver` must not be used. */
  spawnWorker?: () => WorkerLike;
  createOwn: (puzzle: Puzzle<T>) => T['own'];
  createScreen: (app: PuzzleApp<T>) => Screen;
  // The rest loads when it is asked for.
  /** The screen under `controls=minimal`. Without it, only the header goes. */
  minimal?: () => Promise<{ minimal: (app: PuzzleApp<T>, full: Screen) => Screen }>;
  history: () => Promise<{ history: (app: PuzzleApp<T>) => History }>;
  exchange: () => Promise<{ exchange: (app: PuzzleApp<T>) => ImportExport<GameTypes<T>> }>;
  review: () => Promise<{ reviewer: Reviewer<T> }>;
  school?: () => Promise<{ school: (app: PuzzleApp<T>) => School }>;
  /** Everyone gets this deal on a date, so it may never change. */
  daily: () => Promise<{ dailyDeal: (date: string) => T['deal'] }>;
}
