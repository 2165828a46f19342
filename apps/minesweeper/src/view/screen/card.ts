// What is said beside the board: a card of the `play` feature, or else a tip on how to play.
import { html } from 'lit-html';
import type { MineGame } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

function tip({ deal, phase }: MineGame): unknown {
  const { tips } = text.value;
  const reminder = window.matchMedia('(pointer: coarse)').matches ? tips.touch : tips.mouse;
  const usual = deal.mode === 'tricky' ? tips.tricky : reminder;
  const first = deal.start === undefined ? usual : tips.start;
  return html`<small class="tip">${phase === 'ready' ? first : reminder}</small>`;
}

export function card({ currentGame, features }: App): unknown {
  const play = features.play.value;
  if (play?.cardName()) return play.card();
  return html`${tip(currentGame.state.value)}${play?.speedTotals()}`;
}

/** The one line of the minimal screen. */
export function minimalLine({ result, state }: App['currentGame']): unknown {
  if (!result.value) return tip(state.value);
  return result.value.won ? html`<em>${text.value.won}</em>` : text.value.lost;
}
