// The review's card: the chart of the distance to the goal, the wasted moves and the better path.
// It keeps its height from state to state, so that the board above it stays still.
import type { ReplayOf } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { unfinishedAnalysis, type ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { chart } from '@igroteka/puzzle-kit/ui/review/chart';
import type { TimelineMark } from '@igroteka/puzzle-kit/ui/review/player';
import { button } from '@igroteka/ui-kit/controls';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Stretch } from '../../analysis/waste.ts';
import { isSolved } from '../../rules/board.ts';
import type { SlidingTypes } from '../../rules/game.ts';
import type { BetterLine, SlidingReview } from '../../state/review.ts';
import { moreText, text } from '../../text/index.ts';

const describe = ({ from, to, wasted }: Stretch): string => (
  moreText.value.result.stretch(from + 1, to, wasted)
);

/** The stretch that the replay stands in, or else the worst. */
function finding(stretches: readonly Stretch[], moves: number): unknown {
  const t = moreText.value.result;
  const worst = stretches.at(0);
  const here = stretches.find(({ from, to }) => from <= moves && moves < to) ?? worst;
  if (!here) return t.noWaste;
  return html`${here === worst ? html`<b class="worst">${t.worst}.</b> ` : nothing}${describe(here)}.`;
}

function betterLine(better: BetterLine): unknown {
  const t = moreText.value.result;
  if (better.name !== 'shown') return t.searching;
  return html`<b>${t.betterLine(text.value.countMoves(better.length), better.optimal)}.</b>
    ${better.instead === undefined ? nothing : t.instead(better.instead)}`;
}

export function createReviewCard(
  game: ReplayOf<SlidingTypes>,
  review: SlidingReview,
): Pick<ReviewParts<SlidingTypes>, 'card' | 'marks'> {
  const done = computed(() => {
    const state = review.analysis.state.value;
    return state.name === 'done' ? state.findings : undefined;
  });
  const points = computed(() => (done.value?.distances ?? [])
    .map(({ move, distance, exact }) => ({ x: move, y: distance, unproved: !exact })));
  const marks = computed(() => (done.value?.stretches ?? []).map((stretch, rank): TimelineMark => ({
    position: review.positionOf(stretch.from),
    label: describe(stretch),
    sign: rank === 0 ? '!' : '?',
    tone: rank === 0 ? 'bad' : 'warning',
    onPick: () => review.goTo(stretch.from),
  })));

  function distances(stretches: readonly Stretch[]): unknown {
    const t = moreText.value.result;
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
    const t = moreText.value.result;
    const better = review.better.value;
    const { tiles, moves } = game.state.value;
    const [words, action] = better.name === 'off'
      ? [done.value && finding(done.value.stretches, moves), {
        label: t.better, disabled: isSolved(tiles), onClick: () => { void review.playBetter(); },
      }]
      : [betterLine(better), { label: t.back, onClick: review.leaveBetter }];
    return html`<div class="row remark"><p role="status">${words}</p>${button(action)}</div>`;
  }

  return {
    marks: () => (review.better.value.name === 'shown' ? [] : marks.value),
    card: (player) => html`
      <section class="card review" aria-label=${puzzleText.value.review}>
        <h2>${puzzleText.value.review}</h2>
        ${done.value ? distances(done.value.stretches) : html`<div class="row analysing">${unfinishedAnalysis(review.analysis)}</div>`}
        ${player()}
        ${remark()}
      </section>`,
  };
}
