// What the worker serves. The first click waits for the generator, so all the other searches load
// together, when the first of them is asked for.

import { searchBoard } from './generate.ts';
import type { ExerciseRequest } from './school/compose.ts';
import type { Mistake } from './school/drill.ts';
import type {
  BoardRequest, PlayedGame, Question, VisibleBoard,
} from './types.ts';

const load = () => import('./lazy-searches.ts');

export const jobs = {
  generate: searchBoard,
  generateTricky: async (deal: BoardRequest) => (await load()).searchTrickyBoard(deal),
  odds: async (view: VisibleBoard) => (await load()).searchOdds(view),
  hint: async (question: Question) => (await load()).searchHint(question),
  judge: async (game: PlayedGame) => (await load()).searchJudgements(game),
  exercise: async (request: ExerciseRequest) => (await load()).searchExercise(request),
  drill: async (mistake: Mistake) => (await load()).searchDrill(mistake),
};
