// The solver for callers that can wait: tests, benchmarks and Node. The game uses jobs.ts.

import { finish, type Budget } from '@igroteka/game-core/search';
import { searchHint } from './hint.ts';
import { searchJudgements } from './judge.ts';
import { searchTrickyBoard } from './knots/tricky.ts';
import { searchOdds } from './odds.ts';
import type {
  BoardRequest, Hint, Judgement, Odds, PlayedGame, Question, VisibleBoard,
} from './types.ts';

/** A layout (1 = mine) that needs no guess from `start` and has the knots, if one was found. */
export const generate = (deal: BoardRequest, budget?: Budget): Uint8Array | undefined => (
  finish(searchTrickyBoard(deal), budget)?.layout
);

export const odds = (view: VisibleBoard, budget?: Budget): Odds => finish(searchOdds(view), budget);

/** The easiest proof of a safe cell, or else the safest guess. */
export const hint = (question: Question, budget?: Budget): Hint => (
  finish(searchHint(question), budget)
);

export const judge = (game: PlayedGame, budget?: Budget): Judgement[] => (
  finish(searchJudgements(game), budget)
);
