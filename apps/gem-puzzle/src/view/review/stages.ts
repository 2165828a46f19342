// Which stage of the method cost a game most, and the way into a drill of it.
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { html, nothing } from 'lit-html';
import { costliest, playedStages, type PlayedStage } from '../../analysis/stages.ts';
import type { Log } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import { stagesText } from '../../text/stages.ts';
import type { App } from '../app.ts';
import './stages.css';

/** Beside the board, the worst stage needs this much height under the review's own card. */
const ROOM_FOR_CARD = 720;

export function createStagesView(app: App, log: Log): { card: View; button: View } {
  const stages = playedStages(log);
  const { byMoves, byTime } = costliest(stages);
  const worst = byMoves ?? byTime;

  const drill = (played: PlayedStage): void => lazily(() => import('../school/drill.ts'), ({ enterDrill }) => {
    closeDialogs();
    enterDrill(app, log, played);
  });

  function finding(played: PlayedStage): unknown {
    const t = stagesText.value;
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
    const t = stagesText.value;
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
      ? html`<section class="card" aria-label=${stagesText.value.title}>${finding(worst)}</section>`
      : nothing),
    button: () => (stages.length > 0 ? button({
      label: stagesText.value.open, look: 'open-stages', onClick: () => openDialog({ title: () => stagesText.value.title, body }),
    }) : nothing),
  };
}
