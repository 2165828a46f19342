// The review's card: how the game went, and what is to be said of the move that comes next.
import type { ReplayOf } from '@igroteka/puzzle-kit/model/review';
import { unfinishedAnalysis } from '@igroteka/puzzle-kit/ui/review';
import type { TimelineMark } from '@igroteka/puzzle-kit/ui/review/player';
import { button, figures } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { language } from '@igroteka/ui-kit/language';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { figuresOf, type GameFigures, totalOf } from '../../analysis/figures.ts';
import {
  accuracyOf, longestPauses, type MoveVerdict, tally,
} from '../../analysis/verdicts.ts';
import type { Recording } from '../../formats/recording.ts';
import type { MineTypes } from '../../rules/game.ts';
import type { MineReview } from '../../state/review.ts';
import { moreText } from '../../text/index.ts';
import { reasonOf } from '../coach/topics.ts';
import { speedFigures } from '../play/figures.ts';
import { BUTTONS, pressSigns } from './trail.ts';

const figure = (label: string, value: unknown): unknown => html`<div><dt>${label}</dt><dd>${value}</dd></div>`;

/**
 * The figures that ranked players look for.
 * With a trail on the field, each kind of click stands beside its sign.
 */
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

export const SIGNS: Record<MoveVerdict, Pick<TimelineMark, 'sign' | 'tone'>> = {
  safe: { sign: '✓', tone: 'plain' },
  blunder: { sign: '!', tone: 'bad' },
  needless: { sign: '?', tone: 'warning' },
  forced: { sign: '%', tone: 'plain' },
  undecided: { sign: '…', tone: 'plain' },
};

const SHOWN_PAUSES = 3;
const LONG_PAUSE_MS = 1000;

export function createSummary(
  replay: ReplayOf<MineTypes>,
  { analysis, judgements, prove }: MineReview,
  trailSwitch?: View,
): View {
  const { log } = replay;
  const { mouse }: Recording = log;
  const game = figuresOf(log, replay.stateAt(replay.length));
  const { ms, bbbv, solved } = game;
  const pauses = longestPauses(log, SHOWN_PAUSES).filter((pause) => pause.ms >= LONG_PAUSE_MS);
  const counts = computed(() => tally(judgements.value.values()));

  function totals(): unknown {
    const words = moreText.value.review;
    if (analysis.state.value.name !== 'done') return unfinishedAnalysis(analysis);
    const found = Object.entries(counts.value)
      .filter(([, count]) => count) as [MoveVerdict, number][];
    return html`<ul class="totals">${found.map(([verdict, count]) => html`<li>
      <i class="mark ${verdict} ${SIGNS[verdict].tone}" aria-hidden="true">${SIGNS[verdict].sign}</i>
      <span>${words.totals[verdict]}</span> <b>${count}</b>
    </li>`)}</ul>`;
  }

  function nextMove(): unknown {
    const words = moreText.value.review;
    const position = replay.position.value;
    const event = log.events.at(position);
    if (!event || analysis.state.value.name === 'running') return totals();
    const judgement = judgements.value.get(position);
    if (!judgement) return html`<p>${words.moves[event.kind]}</p>`;
    if (replay.state.value.opened === 0) return html`<p>${words.firstMove}</p>`;
    return html`<p><b>${moreText.value.coach.verdicts[judgement.verdict]}.</b> ${reasonOf(judgement)}</p>
      ${button({ label: words.why, onClick: () => { void prove(position); } })}`;
  }

  const facts = computed(() => {
    const words = moreText.value.review;
    const accuracy = accuracyOf(counts.value);
    return html`
      <div class="row">
        <h2 id="review-title">${words.outcomes[game.phase]}</h2>
        ${accuracy === undefined ? nothing : html`<small>${words.accuracy} <b>${Math.floor(accuracy * 100)}%</b></small>`}
      </div>
      ${mouse?.doubtful ? html`<p class="doubt">${words.doubtful}</p>` : nothing}
      ${figures(speedFigures(ms, totalOf(game.clicks), solved, solved < bbbv ? `${solved}/${bbbv}` : bbbv))}`;
  });

  return () => html`<section class="card review" tabindex="0" aria-labelledby="review-title"
    ?data-midway=${replay.position.value < replay.length}>
    ${facts.value}
    <div class="row move" aria-live=${replay.playing.value ? 'off' : 'polite'}>${nextMove()}</div>
    ${guard([language.value], () => details(game, mouse !== undefined))}
    ${pauses.length > 0 ? html`<div class="pauses" role="group" aria-labelledby="review-pauses">
      <small id="review-pauses">${moreText.value.review.pauses}</small>
      ${pauses.map((pause) => button({ label: formatSeconds(pause.ms), onClick: () => replay.seek(pause.position) }))}
    </div>` : nothing}
    ${trailSwitch?.()}
    <small class="terms">${moreText.value.figures.bbbv}. ${moreText.value.review.terms}</small>
  </section>`;
}
