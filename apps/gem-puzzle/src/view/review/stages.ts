// Which stage of the method cost a game most, and the way into a drill of it.
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { costliest, playedStages, type PlayedStage } from '../../analysis/stages.ts';
import type { Log } from '../../rules/game.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { enterDrill } from '../school/school.ts';

/** Beside the board, the worst stage needs this much height under the review's own card. */
const ROOM_FOR_CARD = 720;

export function createStagesView(app: App, log: Log): { card: View; button: View } {
  const stages = playedStages(log);
  const { byMoves, byTime } = costliest(stages);
  const worst = byMoves ?? byTime;

  function drill(played: PlayedStage): void {
    closeDialogs();
    enterDrill(app, log, played);
  }

  function finding(played: PlayedStage): unknown {
    const t = moreText.value.stages;
    const reason = played === byMoves ? t.byMoves : t.byTime;
    return html`
      <div class="stage-finding">
        <p>
          <small>${byMoves === byTime ? t.byBoth : reason}</small>
          <b>${t.name(played.stage)}</b>
          ${t.cost(text.value.countMoves(played.moves), played.par, formatClock(played.ms))}
        </p>
        ${button({ label: t.drill, onClick: () => drill(played) })}
      </div>`;
  }

  function body(): unknown {
    const t = moreText.value.stages;
    return html`
      ${byMoves ? finding(byMoves) : html`<p>${t.withinPar}</p>`}
      ${byTime && byTime !== byMoves ? finding(byTime) : nothing}
      <table class="stages" aria-label=${t.title}>
        <thead><tr>${t.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>${stages.map((played) => html`
          <tr>
            <th scope="row"><button type="button" @click=${() => drill(played)}>${t.name(played.stage)}</button></th>
            <td class=${played === byMoves ? 'costliest' : ''}>${played.moves}</td>
            <td>${played.par}</td>
            <td class=${played === byTime ? 'costliest' : ''}>${formatClock(played.ms)}</td>
          </tr>`)}
        </tbody>
      </table>
      <small>${t.aboutPar}</small>`;
  }

  const { layout, size } = app.page.viewport;
  return {
    card: () => (worst && layout.value === 'wide' && size.value.height >= ROOM_FOR_CARD
      ? html`<section class="card" aria-label=${moreText.value.stages.title}>${finding(worst)}</section>`
      : nothing),
    button: () => (stages.length > 0 ? button({
      label: moreText.value.stages.open, look: 'open-stages', onClick: () => openDialog({ title: () => moreText.value.stages.title, body }),
    }) : nothing),
  };
}
