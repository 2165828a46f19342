// The card keeps its height from state to state, so that the board above it stays still.
import { button, progressBar, type Button } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { chart } from '@igroteka/puzzle-kit/ui/review/chart';
import { playerControls, type Mark } from '@igroteka/puzzle-kit/ui/review/player';
import { kitText } from '@igroteka/ui-kit/text';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { isSolved } from '../../rules/board.ts';
import type { Stretch } from '../../analysis/waste.ts';
import type { BetterLine, Review } from '../../state/review.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';

const describe = ({ from, to, wasted }: Stretch): string => (
  resultText.value.stretch(from + 1, to, wasted)
);

/** The stretch that the replay stands in, or else the worst. */
function finding(stretches: readonly Stretch[], moves: number): unknown {
  const t = resultText.value;
  const worst = stretches.at(0);
  const here = stretches.find(({ from, to }) => from <= moves && moves < to) ?? worst;
  if (!here) return t.noWaste;
  return html`${here === worst ? html`<b class="worst">${t.worst}.</b> ` : nothing}${describe(here)}.`;
}

function betterLine({ replay, optimal, instead }: BetterLine): unknown {
  const t = resultText.value;
  return html`<b>${t.betterLine(text.value.countMoves(replay.length), optimal)}.</b>
    ${instead === undefined ? nothing : t.instead(instead)}`;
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

function betterButton({
  better, game, leaveBetter, playBetter,
}: Review): Button {
  const t = resultText.value;
  return better.value
    ? { label: t.back, onClick: leaveBetter }
    : { label: t.better, disabled: isSolved(game.state.value.tiles), onClick: playBetter };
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
    onPick: () => review.goTo(stretch.from),
  })));

  function distances(stretches: readonly Stretch[]): unknown {
    const t = resultText.value;
    const last = points.value.at(-1);
    return html`
      <div class="distances">
        <small><span>${t.chart}</span> ${points.value.some(({ unproved }) => unproved) ? t.unproved : nothing}</small>
        ${chart({
          label: t.chartLabel(points.value[0].y, last?.y ?? 0),
          points: points.value,
          cursor: Math.min(game.state.value.moves, last?.x ?? 0),
          ranges: stretches.map(({ from, to }) => [from, to]),
          onPick: review.goTo,
        })}
      </div>`;
  }

  function remark(): unknown {
    const better = review.better.value;
    if (better) return better === 'searching' ? resultText.value.searching : betterLine(better);
    return done.value ? finding(done.value.stretches, game.state.value.moves) : nothing;
  }

  return () => {
    const analysis = review.analysis.value;
    const shown = review.shown.value;
    return html`
      <section class="card review" aria-label=${resultText.value.review} tabindex="-1">
        <h2>${resultText.value.review}</h2>
        ${typeof analysis === 'object' ? distances(analysis.stretches) : unfinished(review, analysis)}
        ${playerControls(shown, shown === game ? marks.value : [])}
        <div class="row remark"><p role="status">${remark()}</p>${button(betterButton(review))}</div>
      </section>`;
  };
}
