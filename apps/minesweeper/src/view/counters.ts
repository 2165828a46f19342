import { counter } from '@igroteka/ui-kit/controls';
import { layout } from '@igroteka/ui-kit/layout';
import { html } from 'lit-html';
import { type Game, minesLeft } from '../rules/game.ts';
import { text } from '../text/text.ts';

/** The mines left and the clock, of the game in hand or of a replay. */
export function counters(game: Game, seconds: number): unknown {
  const words = text.value;
  return html`
    ${counter({ label: layout.value === 'wide' ? words.minesLeft : words.mines, icon: 'flag', value: minesLeft(game) })}
    ${counter({
      label: words.seconds, icon: 'clock', value: seconds, timer: true,
    })}`;
}
