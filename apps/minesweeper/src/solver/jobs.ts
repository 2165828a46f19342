// The first click waits for the generator, so all else loads only when it is asked for.

import { searchBoard } from './generate.ts';
import type { Order } from './school/compose.ts';
import type { Mistake } from './school/drill.ts';
import type {
  BoardRequest, PlayedGame, Question, VisibleBoard,
} from './types.ts';

export const jobs = {
  generate: searchBoard,
  tie: async (deal: BoardRequest) => (await import('./knots/climb.ts')).searchTrickyBoard(deal),
  odds: async (view: VisibleBoard) => (await import('./odds.ts')).searchOdds(view),
  hint: async (question: Question) => (await import('./hint.ts')).searchHint(question),
  judge: async (game: PlayedGame) => (await import('./judge.ts')).searchJudgements(game),
  exercise: async (order: Order) => (await import('./school/compose.ts')).searchExercise(order),
  drill: async (mistake: Mistake) => (await import('./school/drill.ts')).searchDrill(mistake),
};
