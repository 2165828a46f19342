import { html, nothing } from 'lit-html';
import { sizeOf } from '../../rules/board.ts';
import type { Sitting, SplitRow } from '../../state/sitting.ts';
import { speedText } from '../../text/speed.ts';
import type { App } from '../app.ts';
import { formatTime, signOf } from './figures.ts';

/** A longer list grows with the game, so that the next split is always its last row. */
const LONGEST_WHOLE_LIST = 4;

function nameOf({ session, settings }: App, place: number, count: number): string {
  const t = speedText.value;
  const { tiles, later } = session.log.peek().deal;
  const { scheme } = settings.value;
  if (later?.length) return t.board(place + 1);
  return scheme === 'rows' && place === count - 1 ? t.lastRows(sizeOf(tiles)) : `${t.parts[scheme]} ${place + 1}`;
}

/** Until the game gets there, the row shows the time to beat. */
function cells({ own, best }: SplitRow): unknown {
  if (!own) return html`<td colspan="2" class="faint">${formatTime(best?.ms)}</td>`;
  const lost = best && own.ms - best.ms;
  return html`
    <td><b>${formatTime(own.ms)}</b></td>
    <td class=${(lost ?? 0) < 0 ? 'ahead' : 'behind'}>${lost === undefined ? nothing : signOf(lost) + formatTime(Math.abs(lost))}</td>`;
}

export function splitsTable(app: App, { splits }: Sitting): unknown {
  const t = speedText.value;
  const all = splits.value;
  const rows = all.filter((_, place) => (
    all.length <= LONGEST_WHOLE_LIST || place === 0 || all[place - 1].own
  ));
  return html`
    <div class="splits" role="group" aria-label=${t.splits} tabindex="0">
      <table class="times">
        <thead><tr><th>${t.splits}</th><td colspan="2" class="faint">${all[0].best ? t.againstRecord : nothing}</td></tr></thead>
        <tbody>${rows.map((row, place) => html`
          <tr><th scope="row">${nameOf(app, place, all.length)}</th>${cells(row)}</tr>`)}
        </tbody>
      </table>
    </div>`;
}
