// The review's card: how the game went, and what is to be said of the move that comes next.
import type { ReplayOf } from '@igroteka/puzzle-kit/model/review';
import { unfinishedAnalysis } from '@igroteka/puzzle-kit/ui/review';
import type { Mark } from '@igroteka/puzzle-kit/ui/review/player';
import { button, figures } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { language } from '@igroteka/ui-kit/language';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { totalOf } from '../../analysis/clicks.ts';
import { figuresOf } from '../../analysis/figures.ts';
import {
  accuracyOf, longestPauses, tally, type Verdict,
} from '../../analysis/verdicts.ts';
import type { Recording } from '../../formats/recording.ts';
import type { MineTypes } from '../../rules/game.ts';
import type { MineReview } from '../../state/review.ts';
import { coachText } from '../../text/coach.ts';
import { text } from '../../text/index.ts';
import { reviewText } from '../../text/review.ts';
import { reasonOf } from '../coach/topics.ts';
import { speedFigures } from '../screen/figures.ts';
import { details } from './details.ts';

export const SIGNS: Record<Verdict, Pick<Mark, 'sign' | 'tone'>> = {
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
    const words = reviewText.value;
    if (analysis.state.value.name !== 'done') return unfinishedAnalysis(analysis);
    const found = Object.entries(counts.value).filter(([, count]) => count) as [Verdict, number][];
    return html`<ul class="totals">${found.map(([verdict, count]) => html`<li>
      <i class="mark ${verdict} ${SIGNS[verdict].tone}" aria-hidden="true">${SIGNS[verdict].sign}</i>
      <span>${words.totals[verdict]}</span> <b>${count}</b>
    </li>`)}</ul>`;
  }

  function nextMove(): unknown {
    const words = reviewText.value;
    const position = replay.position.value;
    const event = log.events.at(position);
    if (!event || analysis.state.value.name === 'running') return totals();
    const judgement = judgements.value.get(position);
    if (!judgement) return html`<p>${words.moves[event.kind]}</p>`;
    if (replay.state.value.opened === 0) return html`<p>${words.firstMove}</p>`;
    return html`<p><b>${coachText.value.verdicts[judgement.verdict]}.</b> ${reasonOf(judgement)}</p>
      ${button({ label: words.why, onClick: () => { void prove(position); } })}`;
  }

  const facts = computed(() => {
    const words = reviewText.value;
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
      <small id="review-pauses">${reviewText.value.pauses}</small>
      ${pauses.map((pause) => button({ label: formatSeconds(pause.ms), onClick: () => replay.seek(pause.position) }))}
    </div>` : nothing}
    ${trailSwitch?.()}
    <small class="terms">${text.value.bbbv}. ${reviewText.value.terms}</small>
  </section>`;
}
