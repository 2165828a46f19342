// The figures that ranked players look for. Only a review shows them.
import { html, nothing } from 'lit-html';
import type { GameFigures } from '../../analysis/figures.ts';
import { reviewText } from '../../text/review.ts';
import { BUTTONS, pressSigns } from './presses.ts';

const figure = (label: string, value: unknown): unknown => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

/** With a trail on the field, each kind of click stands beside its sign. */
export function details({
  zini, openings, islands, clicks, flags,
}: GameFigures, hasTrail: boolean): unknown {
  const words = reviewText.value;
  return html`<dl class="details">
    ${figure('ZiNi', zini)}${figure(words.openings, openings)}${figure(words.islands, islands)}
    ${BUTTONS.map((button) => figure(words.clicks[button], html`${clicks[button]}${hasTrail
      ? html`<svg viewBox="-.25 -.25 .5 .5" aria-hidden="true">${pressSigns(button, [{ x: 0, y: 0 }])}</svg>` : nothing}`))}
    ${figure(words.flags, flags ? words.yes : words.no)}
  </dl>`;
}
