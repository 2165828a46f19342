// The dialog «Этапы»: what each stage of the method cost a game, and the way into a drill of it.
import { button } from '@igroteka/ui-kit/controls';
import { closeDialogs, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { costliest, type PlayedStage } from '../../analysis/stages.ts';
import { moreText, text } from '../../text/index.ts';

export function stagesButton(
  stages: readonly PlayedStage[],
  enterDrill: (played: PlayedStage) => void,
): unknown {
  const { byMoves, byTime } = costliest(stages);

  function drill(played: PlayedStage): void {
    closeDialogs();
    enterDrill(played);
  }

  function finding(played: PlayedStage): unknown {
    const t = moreText.value.stages;
    const reason = played === byMoves ? t.byMoves : t.byTime;
    return html`
      <div class="stage-finding">
        <p>
          <small>${byMoves === byTime ? t.byBoth : reason}</small>
          <b>${t.name(played.stage)}</b>
          ${t.cost(text.value.countMoves(played.moves), played.par, formatDuration(played.ms))}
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
            <td class=${played === byTime ? 'costliest' : ''}>${formatDuration(played.ms)}</td>
          </tr>`)}
        </tbody>
      </table>
      <small>${t.aboutPar}</small>`;
  }

  return stages.length === 0 ? nothing : button({
    label: moreText.value.stages.open,
    onClick: () => openDialog({ title: () => moreText.value.stages.title, body }),
  });
}
