// The card of a game that is over.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showReview } from '@igroteka/puzzle-kit/ui/depth';
import { shareResultButton, unrankedNote } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { secondTry } from '../../rules/sharing.ts';
import { text } from '../../text/index.ts';
import { outcomeText } from '../../text/outcome.ts';
import type { App } from '../app.ts';
import { speedFigures } from '../screen/figures.ts';
import './result.css';

function standing(app: App, result: Result): unknown {
  const place = result.daily ? undefined : placeOf(app.currentGame.results.value ?? [], result, 'ms');
  return place ? html`<b class="place">${icon('cup')}${outcomeText.value.place(place)}</b>` : unrankedNote(app);
}

/** 3BV means nothing to a novice, so it waits for the speed switch. */
function figuresOf({ settings }: App, { ms, moves, figures: own }: Result): unknown {
  const words = text.value;
  return settings.value.speed
    ? html`<div title=${words.bbbv}>${figures(speedFigures(ms, moves, own?.bbbv ?? 0))}</div>`
    : html`<div class="brief-figures">${figures([[words.time, formatSeconds(ms)], [words.clicks, moves]])}</div>`;
}

const knotsOf = ({ figures: own }: Result): unknown => (
  own?.knots ? html`<b class="knots">${outcomeText.value.untied(own.knots)}</b>` : nothing
);

const heading = (app: App, title: unknown): unknown => html`<div class="row heading">
  ${title}
  ${iconButton({
    label: outcomeText.value.sameBoard, icon: 'previous', look: 'quiet', onClick: () => app.newGame(secondTry(app.currentGame.log.peek())),
  })}
</div>`;

const victory = (app: App, result: Result): unknown => html`<section class="card result">
  ${heading(app, html`<h2 class="won">${text.value.won}</h2>`)}
  ${figuresOf(app, result)}
  <div class="honours">${knotsOf(result)}${standing(app, result)}</div>
  <div class="row fill">
    ${button({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
    ${shareResultButton(app)}
  </div>
</section>`;

const defeat = (app: App): unknown => html`<section class="card result">
  ${heading(app, html`<h2>${text.value.lost.split(/(?<=\.) /).map((sentence) => html`<span>${sentence}</span> `)}</h2>`)}
  <p role="status">${app.coach.value?.lossSummary()}</p>
  <div class="row fill">
    ${app.coach.value?.lossButton()}
    ${button({ label: outcomeText.value.takeBack, onClick: app.play.takeBack })}
    ${iconButton({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
  </div>
</section>`;

export function resultCard(app: App): unknown {
  const result = app.currentGame.result.value;
  return html`${result?.won ? victory(app, result) : defeat(app)}${app.speed.value?.sitting()}`;
}
