// The card of a game that is over.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showReview } from '@igroteka/puzzle-kit/ui/depth';
import { shareResultButton, whyUnranked } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import { outcomeText } from '../../text/outcome.ts';
import type { App } from '../app.ts';
import { speedFigures } from '../screen/figures.ts';
import './result.css';

function standing(app: App, result: Result): unknown {
  const place = result.daily ? undefined : placeOf(app.session.results.value ?? [], result, 'ms');
  return place ? html`<b class="place">${icon('cup')}${outcomeText.value.place(place)}</b>` : whyUnranked(app);
}

const victory = (app: App, result: Result): unknown => html`<section class="card result">
  <h2 class="won">${text.value.won}</h2>
  <div title=${text.value.bbbv}>${figures(speedFigures(result.ms, result.moves, result.figures?.bbbv ?? 0))}</div>
  ${standing(app, result)}
  <div class="row fill">
    ${button({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
    ${shareResultButton(app)}
  </div>
</section>`;

const defeat = (app: App): unknown => html`<section class="card result">
  <h2>${text.value.lost.split(/(?<=\.) /).map((sentence) => html`<span>${sentence}</span> `)}</h2>
  <p role="status">${app.coach.value?.lossSummary()}</p>
  <div class="row fill">
    ${app.coach.value?.lossButton()}
    ${button({ label: outcomeText.value.takeBack, onClick: app.play.takeBack })}
    ${iconButton({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
  </div>
</section>`;

export function resultCard(app: App): unknown {
  const result = app.session.result.value;
  return result?.won ? victory(app, result) : defeat(app);
}
