// Hints, odds and the verdict on a loss share their words and their card, and so load as one.
export { giveHint } from './hint.ts';
export { judgeLoss } from './loss.ts';
export { switchOdds } from './odds.ts';
