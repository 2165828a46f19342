// All that answers a move: its sound, its wave, and the end of the game. None of it is needed to
// make the first move, so it loads just after the field is shown.
import type { App } from '../app.ts';
import { followSpeedSwitch } from '../speed/load.ts';
import { giveFeedback } from './feedback.ts';
import { listenForRestart } from './restart.ts';
import { resultCard } from './result.ts';
import { showWaves } from './waves.ts';
import './ending.css';

export function attachOutcome(app: App): void {
  if (app.outcome.peek()) return;
  app.outcome.value = { card: () => resultCard(app) };
  giveFeedback(app);
  listenForRestart(app);
  followSpeedSwitch(app);
  showWaves(app.board.field);
}
