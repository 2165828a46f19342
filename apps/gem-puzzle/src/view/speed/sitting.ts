// The sitting: a panel beside the board where there is room, and elsewhere a line that opens it.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import type { Optimum } from '../../state/optimum.ts';
import { tpsOf, type Sitting } from '../../state/sitting.ts';
import { text } from '../../text/index.ts';
import { speedText } from '../../text/speed.ts';
import type { App } from '../app.ts';
import { formatTime, formatTps, signOf } from './figures.ts';
import { splitsTable } from './splits.ts';

function averagesTable(sitting: Sitting): unknown {
  const t = speedText.value;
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
  const t = speedText.value;
  return figures([[t.count, solves.value.length], [t.mean, formatTime(meanMs)], ['TPS', formatTps(tps)]]);
}

function excessOf({ moves }: Result, optimum?: Optimum | null): string {
  if (!optimum) return '';
  const excess = moves - optimum.moves;
  return `${optimum.optimal ? '' : '≈'}${signOf(excess)}${Math.abs(excess)}`;
}

function solvesTable({ solves: { value: solves }, optima: { value: optima } }: Sitting): unknown {
  const t = speedText.value;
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

const afresh = (sitting: Sitting) => ({
  icon: 'again' as const,
  label: speedText.value.afresh,
  disabled: sitting.solves.value.length === 0,
  onClick: sitting.beginAfresh,
});

export const sittingPanel = (sitting: Sitting): unknown => html`
  <section class="card sitting" aria-label=${speedText.value.sitting}>
    <div class="row">${totals(sitting)}${iconButton({ ...afresh(sitting), look: 'quiet' })}</div>
    ${averagesTable(sitting)}
    ${solvesTable(sitting)}
  </section>`;

function openSitting(app: App, sitting: Sitting): void {
  openDialog({
    title: () => speedText.value.sitting,
    body: () => html`
      ${totals(sitting)}
      ${averagesTable(sitting)}
      ${splitsTable(app, sitting)}
      ${solvesTable(sitting)}
      <small>${speedText.value.terms}</small>
      ${button(afresh(sitting))}`,
  });
}

export function sittingStrip(app: App, sitting: Sitting): unknown {
  const { averages: [single, ao5, ao12], meanMs } = sitting.figures.value;
  const t = speedText.value;
  const named = (name: string, ms?: number) => (
    ms === undefined ? nothing : html`<span>${name} <b>${formatTime(ms)}</b></span>`
  );
  return html`
    <button type="button" class="sitting-strip" @click=${() => openSitting(app, sitting)}>
      <span class=${single.current === undefined ? nothing : 'unseen'}>${t.openSitting}</span>
      ${named('', single.current)}
      ${ao5.current === undefined ? named(t.mean, meanMs) : named('ao5', ao5.current)}
      ${named('ao12', ao12.current)}
      ${icon('right')}
    </button>`;
}
