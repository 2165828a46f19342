// From a result to the next game, without moving the hand.
import { onGameKey } from '@igroteka/ui-kit/controls/keys';
import type { App } from '../app.ts';
import { cardName } from '../screen/card.ts';

const MIDDLE_BUTTON = 1;

export function listenForRestart(app: App): void {
  function restart(): boolean {
    const isAtResult = app.stage.mode.peek().name === 'play' && cardName(app) === 'result';
    if (isAtResult) app.newGame();
    return isAtResult;
  }

  onGameKey(({ key, repeat }) => key === ' ' && !repeat && restart());
  // It is the press that counts: the release may be that of the chord which ended the game.
  window.addEventListener('mousedown', (event) => {
    const isOnGame = event.target instanceof Element && event.target.closest('.stage, .result');
    if (event.button !== MIDDLE_BUTTON || !isOnGame || !restart()) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
