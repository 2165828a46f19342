// The details of the win card: the comparison with the solver, the place in the records, and the
// way to the review.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import type { SlidingGame } from '../../rules/game.ts';
import type { Optimum } from '../../state/optimum.ts';
import { moreText, text } from '../../text/index.ts';
import { isCompact, showReview, type App } from '../app.ts';
import './result.css';

/** A game that was solved with help gets no praise for its length. */
function verdict({ moves, assisted }: SlidingGame, { moves: best, optimal }: Optimum): string {
  const t = moreText.value.result;
  if (assisted) return `${t.betterLine(text.value.countMoves(best), optimal)}.`;
  if (optimal && best === moves) return t.perfect;
  return (optimal ? t.shortest : t.found)(text.value.countMoves(moves), best);
}

function placeInRecords(result: Result, results: readonly Result[]): unknown {
  const places = [placeOf(results, result, 'moves'), placeOf(results, result, 'ms')] as const;
  if (!places.some(Boolean)) return nothing;
  const t = moreText.value.result;
  return html`<small>${places.includes(1) ? html`<b>${t.record}</b> ` : nothing}${t.places(...places)}</small>`;
}

/** `optimum` is undefined during the search, and null if that failed. */
export function resultDetails(
  { currentGame, features, page }: App,
  optimum: Optimum | null | undefined,
): unknown {
  const result = currentGame.result.value;
  if (!result) return nothing;
  const t = moreText.value.result;
  const results = currentGame.results.value ?? [];
  return html`
    <div class="win-details">
      <div>
        ${optimum === null ? nothing : html`<p>${optimum ? verdict(currentGame.state.value, optimum) : t.searching}</p>`}
        ${result.daily !== undefined && isCompact(page) ? nothing : placeInRecords(result, results)}
      </div>
      <div class="row fill">
        ${button({
          label: puzzleText.value.review,
          onClick: () => showReview(features, currentGame.log.peek()),
        })}
        ${result.daily === undefined ? nothing : button({
          label: t.dailyResult,
          onClick: () => features.dialogs.use(({ showDaily }) => showDaily(result.daily)),
        })}
      </div>
    </div>`;
}
