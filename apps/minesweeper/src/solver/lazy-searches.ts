// The worker's second script: every search that an ordinary first click does not need.

export { searchHint } from './hint.ts';
export { searchJudgements } from './judge.ts';
export { searchTrickyBoard } from './knots/tricky.ts';
export { searchOdds } from './odds.ts';
export { searchExercise } from './school/compose.ts';
export { searchDrill } from './school/drill.ts';
