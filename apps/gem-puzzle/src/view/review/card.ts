// The review's card: the sentence on what cost most, the game's length beside the shortest, and the
// chart of the distance to the goal.
import type { Review } from '@igroteka/puzzle-kit/model/review';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { reviewHeadline, unfinishedAnalysis, type ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import { chart } from '@igroteka/puzzle-kit/ui/review/chart';
import type { TimelineMark } from '@igroteka/puzzle-kit/ui/review/player';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { PlayedStage } from '../../analysis/stages.ts';
import { isSolved } from '../../rules/board.ts';
import type { SlidingGame, SlidingTypes } from '../../rules/game.ts';
import type { Optimum } from '../../state/optimum.ts';
import type { BetterLine, LostMoves, SlidingReview } from '../../state/review.ts';
import { moreText, text } from '../../text/index.ts';

const words = () => moreText.value.review;

function describe({
  played, from, to, wasted,
}: LostMoves): string {
  return played
    ? words().stage(played.stage.tiles, wasted)
    : words().stretch(from + 1, to, wasted);
}

/** A game that was helped or given up gets no comparison, and no praise. */
export function lengthLine({ tiles, moves, assisted }: SlidingGame, best: Optimum): string {
  const t = words();
  const { countMoves } = text.value;
  if (assisted || !isSolved(tiles)) return t.betterLine(countMoves(best.moves), best.optimal);
  if (best.optimal && best.moves === moves) return t.perfect(countMoves(moves));
  return (best.optimal ? t.shortest : t.found)(countMoves(moves), best.moves);
}

function betterLine(better: BetterLine): string {
  const t = words();
  if (better.name !== 'shown') return t.searching;
  const line = t.betterLine(text.value.countMoves(better.length), better.optimal);
  return better.instead === undefined ? line : `${line} ${t.instead(better.instead)}`;
}

export function createReviewCard(
  game: Review<SlidingTypes>,
  review: SlidingReview,
  drill: (played: PlayedStage) => void,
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
    sign: String(rank + 1),
    tone: rank === 0 ? 'bad' : 'warning',
    onPick: () => review.goToLoss(stretch),
  })));

  function headline(): unknown {
    const t = words();
    const [better, loss] = [review.better.value, review.loss.value];
    // The button changes its job under the pointer, so a double click counts once.
    const way = (label: string, run: () => unknown) => (
      { label, onClick: ({ detail }: MouseEvent) => detail > 1 || run() }
    );
    if (better.name !== 'off') return reviewHeadline(game, betterLine(better), way(t.back, review.leaveBetter));
    if (!loss) return reviewHeadline(game, done.value ? t.noWaste : t.looking);
    const { played } = loss;
    const playShorter = (): unknown => {
      review.goToLoss(loss);
      return review.playBetter();
    };
    const onward = played
      ? way(moreText.value.stages.drill, () => drill(played)) : way(t.shorter, playShorter);
    const toLoss = way(t.show, () => review.goToLoss(loss));
    return reviewHeadline(game, describe(loss), review.isAtLoss.value ? onward : toLoss);
  }

  function distances(): unknown {
    if (!done.value) return html`<div class="row analysing">${unfinishedAnalysis(review.analysis)}</div>`;
    const t = words();
    const [first, last] = [points.value[0], points.value.at(-1)];
    // The better line's sentence has lengths of its own, which the whole game's would contradict.
    return html`
      <div class="distances ${review.better.value.name === 'off' ? '' : 'behind-better'}">
        <small>${lengthLine(game.session.state.value, { moves: first.y, optimal: !first.unproved })}</small>
        ${chart({
          label: t.chartLabel(first.y, last?.y ?? 0),
          points: points.value,
          cursor: Math.min(game.replay.state.value.moves, last?.x ?? 0),
          ranges: done.value.stretches.map(({ from, to }) => [from, to]),
          onPick: review.goTo,
        })}
        <small class="chart-caption">${t.chart}${points.value.some(({ unproved }) => unproved) ? html` · ${t.unproved}` : nothing}</small>
      </div>`;
  }

  return {
    marks: () => (review.better.value.name === 'shown' ? [] : marks.value),
    card: (player) => html`
      <section class="card review" aria-label=${puzzleText.value.review}>
        ${headline()}${distances()}${player()}
      </section>`,
  };
}
