// The figures that ranked players look for. Only a review shows them.
import { figures } from '@igroteka/ui-kit/controls';
import { html } from 'lit-html';
import type { GameFigures } from '../../analysis/figures.ts';
import { reviewText } from '../../text/review.ts';

export function details({
  zini, openings, islands, clicks, flags,
}: GameFigures): unknown {
  const words = reviewText.value;
  return html`<div class="details">${figures([
    ['ZiNi', zini],
    [words.openings, openings],
    [words.islands, islands],
    [words.flags, flags ? words.yes : words.no],
    [words.clicks.left, clicks.left],
    [words.clicks.right, clicks.right],
    [words.clicks.double, clicks.double],
  ])}</div>`;
}
