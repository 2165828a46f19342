// The part of the win card that can wait: the solver's verdict, the place and the figures.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showDaily, showReview } from '@igroteka/puzzle-kit/ui/depth';
import { button, figures } from '@igroteka/ui-kit/controls';
import { formatExactClock, formatNumber } from '@igroteka/ui-kit/language/format';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { SlidingGame } from '../../rules/game.ts';
import type { Solution } from '../../solver/jobs.ts';
import { solveWell } from '../../state/solver.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';
import type { App } from '../app.ts';
import { averages } from './averages.ts';
import { isCompact } from './room.ts';

/** A way that the solver showed earns the player no praise. */
function verdict({ moves, assisted }: SlidingGame, { moves: best, optimal }: Solution): string {
  const t = resultText.value;
  if (assisted) return `${t.betterLine(text.value.countMoves(best.length), optimal)}.`;
  if (optimal && best.length === moves) return t.perfect;
  return (optimal ? t.shortest : t.found)(text.value.countMoves(moves), best.length);
}

function standing(result: Result, results: readonly Result[]): unknown {
  const places = [placeOf(results, result, 'moves'), placeOf(results, result, 'ms')] as const;
  if (!places.some(Boolean)) return nothing;
  const t = resultText.value;
  return html`<small>${places.includes(1) ? html`<b>${t.record}</b> ` : nothing}${t.places(...places)}</small>`;
}

const speedFigures = ({ ms, moves, category }: Result, results: readonly Result[]) => figures([
  [puzzleText.value.time, formatExactClock(ms)],
  ['TPS', ms > 0 ? formatNumber((1000 * moves) / ms, 2) : '—'],
  ...averages(results.filter((other) => other.category === category)),
]);

export function createDetails(app: App, shown: AbortSignal): View {
  const { session, settings } = app;
  const solution = signal<Solution | 'searching' | undefined>('searching');
  void solveWell(app, session.state.peek().deal.tiles, shown).then((found) => {
    solution.value = found;
  });

  return () => {
    const result = session.result.value;
    if (!result) return nothing;
    const t = resultText.value;
    const results = session.results.value ?? [];
    const best = solution.value;
    return html`
      <div class="win-details">
        <div>
          ${best ? html`<p>${best === 'searching' ? t.searching : verdict(session.state.value, best)}</p>` : nothing}
          ${result.daily !== undefined && isCompact(app) ? nothing : standing(result, results)}
          ${settings.value.precise ? html`<div title=${t.terms}>${speedFigures(result, results)}</div>` : nothing}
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
