import { button, progressBar } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/mount';
import { chart } from '@igroteka/ui-kit/puzzle/chart';
import { playerControls, type Mark } from '@igroteka/ui-kit/puzzle/player';
import { kitText } from '@igroteka/ui-kit/text';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { isSolved } from '../../rules/board.ts';
import type { Stretch } from '../../rules/waste.ts';
import type { BetterLine, Review } from '../../state/review.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';

const describe = ({ from, to, wasted }: Stretch): string => (
  resultText.value.stretch(from + 1, to, wasted)
);

function betterLine({ replay, optimal, instead }: BetterLine): unknown {
  const t = resultText.value;
  const { countMoves } = text.value;
  return html`
    <p role="status"><b>${t.betterLine(countMoves(replay.length), optimal)}.</b>
      ${instead === undefined ? nothing : t.instead(countMoves(instead))}</p>`;
}

function unfinished(review: Review, progress: number | undefined): unknown {
  const t = resultText.value;
  const action = progress === undefined
    ? { label: t.analyse, onClick: review.analyse }
    : { label: kitText.value.cancel, onClick: review.cancelAnalysis };
  return html`
    <div class="row analysing">
      ${progress === undefined ? nothing : html`<div class="column"><small>${t.analysing}</small>${progressBar(t.analysing, progress)}</div>`}
      ${button(action)}
    </div>`;
}

export function createReviewCard(review: Review): View {
  const { game } = review;
  const done = computed(() => (typeof review.analysis.value === 'object' ? review.analysis.value : undefined));
  const points = computed(() => (done.value?.distances ?? [])
    .map(({ move, distance, exact }) => ({ x: move, y: distance, unproved: !exact })));
  const marks = computed(() => (done.value?.stretches ?? []).map((stretch, rank): Mark => ({
    position: review.positionOf(stretch.from),
    label: describe(stretch),
    sign: rank === 0 ? '!' : '?',
    tone: rank === 0 ? 'bad' : 'warning',
    onPick: () => game.seek(review.positionOf(stretch.from)),
  })));

  function findings(stretches: readonly Stretch[]): unknown {
    const t = resultText.value;
    const { moves } = game.state.value;
    const worst = stretches.at(0);
    const here = stretches.find(({ from, to }) => from <= moves && moves < to) ?? worst;
    return html`
      <div>
        <small>${t.chart}. ${points.value.some(({ unproved }) => unproved) ? t.unproved : nothing}</small>
        ${chart({
          label: t.chartLabel(points.value[0].y, points.value.at(-1)?.y ?? 0),
          points: points.value,
          cursor: Math.min(moves, points.value.at(-1)?.x ?? 0),
          ranges: stretches.map(({ from, to }) => [from, to]),
          onPick: (move) => game.seek(review.positionOf(move)),
        })}
      </div>
      <p>${here ? html`${here === worst ? html`<b>${t.worst}.</b> ` : nothing}${describe(here)}.` : t.noWaste}</p>`;
  }

  function analysis(): unknown {
    const state = review.analysis.value;
    return typeof state === 'object' ? findings(state.stretches) : unfinished(review, state);
  }

  return () => {
    const t = resultText.value;
    const better = review.better.value;
    const action = better
      ? { label: better === 'searching' ? t.searching : t.back, onClick: review.leaveBetter }
      : { label: t.better, disabled: isSolved(game.state.value.tiles), onClick: review.playBetter };
    return html`
      <section class="card review" aria-label=${t.review} tabindex="-1">
        ${playerControls(review.shown.value, typeof better === 'object' ? [] : marks.value)}
        ${typeof better === 'object' ? betterLine(better) : analysis()}
        ${button(action)}
      </section>`;
  };
}
