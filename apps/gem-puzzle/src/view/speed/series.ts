// A marathon or a relay, board by board: each by its size and its own time.
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { splitSeries } from '../../analysis/splits.ts';
import { sizeOf, type Tiles } from '../../rules/board.ts';
import { boardsOf, type Deal, type Log } from '../../rules/game.ts';
import { seriesKindOf } from '../../rules/series.ts';
import { moreText } from '../../text/index.ts';
import './series.css';

export const sizeName = (tiles: Tiles): string => `${sizeOf(tiles)}\u00a0×\u00a0${sizeOf(tiles)}`;

export function seriesName(deal: Deal): string {
  const t = moreText.value.series;
  const boards = boardsOf(deal);
  return seriesKindOf(boards) === 'relay' ? t.relay : t.marathon(boards.length);
}

/** For the result of a game. A single board has none. `isPrecise` adds hundredths. */
export function seriesSummary(log: Log, isPrecise: boolean): unknown {
  if (!log.deal.later?.length) return nothing;
  return guard([log, isPrecise, moreText.value], () => html`
    <div class="series" role="group" aria-label=${seriesName(log.deal)} tabindex="0">
      <b>${seriesName(log.deal)}</b>
      <ol>${splitSeries(log).map((board) => html`
        <li><small>${sizeName(board.log.deal.tiles)}:</small> ${formatDuration(board.ms, isPrecise)}</li>`)}
      </ol>
    </div>`);
}
