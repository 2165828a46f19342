// The sitting and the splits: a panel beside the board where there is room, and elsewhere a line
// that opens them in a dialog.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatExactClock, formatNumber } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { sizeOf } from '../../rules/board.ts';
import { seriesKindOf } from '../../rules/series.ts';
import type { Optimum } from '../../state/optimum.ts';
import type { SlidingPuzzle } from '../../state/puzzle.ts';
import { tpsOf, type Sitting, type SplitRow } from '../../state/sitting.ts';
import { moreText, text } from '../../text/index.ts';
import { sizeName } from './series.ts';

const NONE = '—';

/** `12,34` or `1:02,34`, as speed solvers write a time. */
const formatTime = (ms: number | undefined): string => (
  ms === undefined ? NONE : formatExactClock(ms).replace(/^0:0?/, '')
);

const formatTps = (tps: number | undefined): string => (
  tps === undefined ? NONE : formatNumber(tps, 2)
);

const signOf = (difference: number): string => (difference < 0 ? '−' : '+');

/** A longer list grows with the game, so that the next split is always its last row. */
const LONGEST_WHOLE_LIST = 4;

function splitName(
  { currentGame, settings }: SlidingPuzzle,
  place: number,
  count: number,
): string {
  const t = moreText.value.speed;
  const { tiles, later } = currentGame.deal.peek();
  const { scheme } = settings.value;
  // A relay's boards differ in size, and a marathon's only in their place.
  if (later?.length) {
    const boards = [tiles, ...later];
    return seriesKindOf(boards) === 'relay' ? sizeName(boards[place]) : t.board(place + 1);
  }
  return scheme === 'rows' && place === count - 1 ? t.lastRows(sizeOf(tiles)) : `${t.parts[scheme]} ${place + 1}`;
}

/** Until the game gets there, the row shows the time to beat. */
function splitCells({ own, best }: SplitRow): unknown {
  if (!own) return html`<td colspan="2" class="faint">${formatTime(best?.ms)}</td>`;
  const lost = best && own.ms - best.ms;
  return html`
    <td><b>${formatTime(own.ms)}</b></td>
    <td class=${(lost ?? 0) < 0 ? 'ahead' : 'behind'}>${lost === undefined ? nothing : signOf(lost) + formatTime(Math.abs(lost))}</td>`;
}

export function splitsTable(puzzle: SlidingPuzzle, { splits }: Sitting): unknown {
  const t = moreText.value.speed;
  const all = splits.value;
  const rows = all.filter((_, place) => (
    all.length <= LONGEST_WHOLE_LIST || place === 0 || all[place - 1].own
  ));
  return html`
    <div class="splits" role="group" aria-label=${t.splits} tabindex="0">
      <table class="times">
        <thead><tr><th>${t.splits}</th><td colspan="2" class="faint">${all[0].best ? t.againstRecord : nothing}</td></tr></thead>
        <tbody>${rows.map((row, place) => html`
          <tr><th scope="row">${splitName(puzzle, place, all.length)}</th>${splitCells(row)}</tr>`)}
        </tbody>
      </table>
    </div>`;
}

function averagesTable(sitting: Sitting): unknown {
  const t = moreText.value.speed;
  return html`
    <table class="times" aria-label=${t.averages} title=${t.terms}>
      <thead><tr><td></td><th>${t.current}</th><th>${t.best}</th><th>${t.record}</th></tr></thead>
      <tbody>${sitting.figures.value.averages.map(({
        count, current, best, record,
      }) => html`
        <tr>
          <th scope="row">${count === 1 ? t.single : `ao${count}`}</th>
          <td class=${current !== undefined && current === record ? 'ahead' : nothing}><b>${formatTime(current)}</b></td>
          <td>${formatTime(best)}</td>
          <td>${formatTime(record)}</td>
        </tr>`)}
      </tbody>
    </table>`;
}

function totals({ figures: { value: { meanMs, tps } }, solves }: Sitting): unknown {
  const t = moreText.value.speed;
  return figures([[t.count, solves.value.length], [t.mean, formatTime(meanMs)], ['TPS', formatTps(tps)]]);
}

function excessOf({ moves }: Result, optimum?: Optimum | null): string {
  if (!optimum) return '';
  const excess = moves - optimum.moves;
  return `${optimum.optimal ? '' : '≈'}${signOf(excess)}${Math.abs(excess)}`;
}

function solvesTable({ solves: { value: solves }, optima: { value: optima } }: Sitting): unknown {
  const t = moreText.value.speed;
  if (solves.length === 0) return html`<small>${t.empty}</small>`;
  const rows = solves.map((solve, place) => html`
    <tr>
      <th scope="row">${place + 1}</th>
      <td>${solve.ranked ? html`<b>${formatTime(solve.ms)}</b>` : html`
        <s title=${puzzleText.value.outOfRecords}>${formatTime(solve.ms)}</s>`}</td>
      <td>${solve.moves}</td>
      <td>${excessOf(solve, optima.get(solve.id))}</td>
      <td>${formatTps(tpsOf(solve))}</td>
    </tr>`);
  return html`
    <div class="solves" role="group" aria-label=${t.solves} tabindex="0">
      <table class="times">
        <thead><tr>
          <th>${t.number}</th><th>${puzzleText.value.time}</th><th>${text.value.moves}</th>
          <th title=${t.excessInFull}>${t.excess}</th><th>TPS</th>
        </tr></thead>
        <tbody>${rows.reverse()}</tbody>
      </table>
    </div>
    ${solves.some(({ id }) => optima.get(id)?.optimal === false) ? html`<small>${t.estimate}</small>` : nothing}`;
}

const resetButton = (sitting: Sitting) => ({
  icon: 'again' as const,
  label: moreText.value.speed.afresh,
  disabled: sitting.solves.value.length === 0,
  onClick: sitting.reset,
});

export const sittingPanel = (sitting: Sitting): unknown => html`
  <section class="card sitting" aria-label=${moreText.value.speed.sitting}>
    <div class="row">${totals(sitting)}${iconButton({ ...resetButton(sitting), look: 'quiet' })}</div>
    ${averagesTable(sitting)}
    ${solvesTable(sitting)}
  </section>`;

function openSitting(puzzle: SlidingPuzzle, sitting: Sitting): void {
  openDialog({
    title: () => moreText.value.speed.sitting,
    body: () => html`
      ${totals(sitting)}
      ${averagesTable(sitting)}
      ${splitsTable(puzzle, sitting)}
      ${solvesTable(sitting)}
      <small>${moreText.value.speed.terms}</small>
      ${button(resetButton(sitting))}`,
  });
}

export function sittingStrip(puzzle: SlidingPuzzle, sitting: Sitting): unknown {
  const { averages: [single, ao5, ao12], meanMs } = sitting.figures.value;
  const t = moreText.value.speed;
  const named = (name: string, ms?: number) => (
    ms === undefined ? nothing : html`<span>${name} <b>${formatTime(ms)}</b></span>`
  );
  return html`
    <button type="button" class="sitting-strip" @click=${() => openSitting(puzzle, sitting)}>
      <span class=${single.current === undefined ? nothing : 'unseen'}>${t.openSitting}</span>
      ${named('', single.current)}
      ${ao5.current === undefined ? named(t.mean, meanMs) : named('ao5', ao5.current)}
      ${named('ao12', ao12.current)}
      ${icon('right')}
    </button>`;
}
