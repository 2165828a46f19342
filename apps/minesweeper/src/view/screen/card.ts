// What is said beside the board: a card of the `play` feature, or else a tip on how to play.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

export function tip(game: App['currentGame']): unknown {
  const [deal, phase] = [game.deal.value, game.phase.value];
  const { tips } = text.value;
  const reminder = window.matchMedia('(pointer: coarse)').matches ? tips.touch : tips.mouse;
  const usual = deal.mode === 'tricky' ? tips.tricky : reminder;
  const first = deal.start === undefined ? usual : tips.start;
  return html`<small class="tip">${phase === 'ready' ? first : reminder}</small>`;
}

export function card({ currentGame, features }: App): unknown {
  const play = features.play.value;
  return play?.card() ?? play?.speedTotals() ?? tip(currentGame);
}

export const headline = ({ won }: Result): string => (won ? text.value.won : text.value.lost);
