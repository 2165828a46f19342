// The part of the win card that can wait: the solver's verdict and the place.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showDaily, showReview } from '@igroteka/puzzle-kit/ui/depth';
import { button } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { html, nothing } from 'lit-html';
import type { SlidingGame } from '../../rules/game.ts';
import { seekOptimum, type Optimum } from '../../state/optimum.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';
import type { App } from '../app.ts';
import { isCompact } from './room.ts';

/** A way that the solver showed earns the player no praise. */
function verdict({ moves, assisted }: SlidingGame, { moves: best, optimal }: Optimum): string {
  const t = resultText.value;
  if (assisted) return `${t.betterLine(text.value.countMoves(best), optimal)}.`;
  if (optimal && best === moves) return t.perfect;
  return (optimal ? t.shortest : t.found)(text.value.countMoves(moves), best);
}

function standing(result: Result, results: readonly Result[]): unknown {
  const places = [placeOf(results, result, 'moves'), placeOf(results, result, 'ms')] as const;
  if (!places.some(Boolean)) return nothing;
  const t = resultText.value;
  return html`<small>${places.includes(1) ? html`<b>${t.record}</b> ` : nothing}${t.places(...places)}</small>`;
}

export function createDetails(app: App, shown: AbortSignal): View {
  const { session, speed } = app;
  const optimum = seekOptimum(app, (id) => speed.value?.optima.value.get(id), shown);

  return () => {
    const result = session.result.value;
    if (!result) return nothing;
    const t = resultText.value;
    const results = session.results.value ?? [];
    const best = optimum.value;
    return html`
      <div class="win-details">
        <div>
          ${best === null ? nothing : html`<p>${best ? verdict(session.state.value, best) : t.searching}</p>`}
          ${result.daily !== undefined && isCompact(app) ? nothing : standing(result, results)}
        </div>
        <div class="row fill">
          ${button({ label: puzzleText.value.review, onClick: () => showReview(app) })}
          ${result.daily === undefined ? nothing : button({
            label: t.dailyResult,
            onClick: () => showDaily(app, result.daily),
          })}
        </div>
      </div>`;
  };
}
