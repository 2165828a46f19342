// The figures that ranked players look for, and the longest pauses.
import type { ReplayOf } from '@igroteka/puzzle-kit/model/review';
import { button, figures } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { type GameFigures, totalOf } from '../../analysis/figures.ts';
import { longestPauses } from '../../analysis/verdicts.ts';
import type { MineTypes } from '../../rules/game.ts';
import { moreText } from '../../text/index.ts';
import { speedFigures } from '../play/figures.ts';
import { BUTTONS, pressSigns } from './trail.ts';

const SHOWN_PAUSES = 3;
const LONG_PAUSE_MS = 1000;

export const longPauses = ({ log }: ReplayOf<MineTypes>) => (
  longestPauses(log, SHOWN_PAUSES).filter((pause) => pause.ms >= LONG_PAUSE_MS)
);

const figure = (label: string, value: unknown): unknown => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

/** With a trail on the field, each kind of click stands beside its sign. */
function details({
  zini, openings, islands, clicks, flags,
}: GameFigures, hasTrail: boolean): unknown {
  const words = moreText.value.review;
  return html`<dl class="details">
    ${figure('ZiNi', zini)}${figure(words.openings, openings)}${figure(words.islands, islands)}
    ${BUTTONS.map((kind) => figure(words.clicks[kind], html`${clicks[kind]}${hasTrail
      ? html`<svg viewBox="-.25 -.25 .5 .5" aria-hidden="true">${pressSigns(kind, [{ x: 0, y: 0 }])}</svg>` : nothing}`))}
    ${figure(words.flags, flags ? words.yes : words.no)}
  </dl>`;
}

/** `onSeek` is called when one of the pauses is chosen. */
export function reviewFigures(
  replay: ReplayOf<MineTypes>,
  game: GameFigures,
  trailSwitch?: View,
  onSeek?: () => void,
): unknown {
  const { ms, bbbv, solved } = game;
  const pauses = longPauses(replay);
  const goTo = (position: number): void => {
    onSeek?.();
    replay.seek(position);
  };
  return html`
    ${figures(speedFigures(ms, totalOf(game.clicks), solved, solved < bbbv ? `${solved}/${bbbv}` : bbbv))}
    ${details(game, trailSwitch !== undefined)}
    ${pauses.length > 0 ? html`<div class="pauses" role="group" aria-labelledby="review-pauses">
      <small id="review-pauses">${moreText.value.review.pauses}</small>
      ${pauses.map((pause) => button({ label: formatSeconds(pause.ms), onClick: () => goTo(pause.position) }))}
    </div>` : nothing}
    ${trailSwitch?.()}
    <small class="terms">${moreText.value.figures.bbbv}. ${moreText.value.review.terms}</small>`;
}
