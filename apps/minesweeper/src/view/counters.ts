import { counter } from '@igroteka/ui-kit/controls';
import type { Layout } from '@igroteka/ui-kit/page/viewport';
import { html } from 'lit-html';
import { type MineGame, minesLeft } from '../rules/game.ts';
import { text } from '../text/index.ts';

/** The mines left and the clock, of the game in hand or of a replay. */
export function counters(game: MineGame, seconds: number, layout: Layout): unknown {
  const words = text.value;
  return html`
    ${counter({ label: layout === 'wide' ? words.minesLeft : words.mines, icon: 'flag', value: minesLeft(game) })}
    ${counter({
      label: words.seconds, icon: 'clock', value: seconds, timer: true,
    })}`;
}
