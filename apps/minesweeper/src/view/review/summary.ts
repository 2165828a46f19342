// The review's card: how the game went, and what is to be said of the move that comes next.
import type { Replay } from '@igroteka/puzzle-kit/model/replay';
import { button, figures, progressBar } from '@igroteka/ui-kit/controls';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { kitText } from '@igroteka/ui-kit/text';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { type MineGame, type Log, rules } from '../../rules/game.ts';
import { solvedBbbv } from '../../analysis/progress.ts';
import {
  accuracyOf, longestPauses, tally, type Verdict,
} from '../../analysis/verdicts.ts';
import { reviewText } from '../../text/review.ts';
import { text } from '../../text/index.ts';
import { speedFigures } from '../figures.ts';
import { type Judging, reasonOf, SIGNS } from './judging.ts';

const SHOWN_PAUSES = 3;
const LONG_PAUSE_MS = 1000;

export function createSummary(log: Log, replay: Replay<MineGame>, judging: Judging): View {
  const end = replay.stateAt(replay.length);
  const ms = log.events.at(-1)?.at ?? 0;
  const bbbv = rules.score(end).figures?.bbbv ?? 0;
  const solved = solvedBbbv(end);
  const pauses = longestPauses(log, SHOWN_PAUSES).filter((pause) => pause.ms >= LONG_PAUSE_MS);
  const counts = computed(() => tally(judging.judgements.value?.values() ?? []));

  function totals(): unknown {
    const words = reviewText.value;
    const share = judging.progress.value;
    if (share !== undefined) {
      return html`${progressBar(words.analysing, share)}${button({ label: kitText.value.cancel, onClick: judging.cancel })}`;
    }
    if (!judging.judgements.value) return button({ label: words.analyse, onClick: judging.start });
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
    if (!event || judging.progress.value !== undefined) return totals();
    const judgement = judging.judgements.value?.get(position);
    if (!judgement) return html`<p>${words.moves[event.kind]}</p>`;
    if (replay.state.value.opened === 0) return html`<p>${words.firstMove}</p>`;
    return html`<p><b>${words.verdicts[judgement.verdict]}.</b> ${reasonOf(judgement)}</p>
      ${button({ label: words.why, onClick: () => judging.prove(position) })}`;
  }

  const facts = computed(() => {
    const words = reviewText.value;
    const accuracy = accuracyOf(counts.value);
    return html`
      <div class="row">
        <h2 id="review-title">${words.outcomes[end.phase]}</h2>
        ${accuracy === undefined ? nothing : html`<small>${words.accuracy} <b>${Math.floor(accuracy * 100)}%</b></small>`}
      </div>
      ${figures(speedFigures(ms, end.clicks, solved, solved < bbbv ? `${solved}/${bbbv}` : bbbv))}`;
  });

  return () => html`<section class="card review" tabindex="0" aria-labelledby="review-title"
    ?data-midway=${replay.position.value < replay.length}>
    ${facts.value}
    <div class="row move" aria-live=${replay.playing.value ? 'off' : 'polite'}>${nextMove()}</div>
    ${pauses.length > 0 ? html`<div class="pauses" role="group" aria-labelledby="review-pauses">
      <small id="review-pauses">${reviewText.value.pauses}</small>
      ${pauses.map((pause) => button({ label: formatSeconds(pause.ms), onClick: () => replay.seek(pause.position) }))}
    </div>` : nothing}
    <small class="terms">${text.value.bbbv}</small>
  </section>`;
}
