// The card of a game that is over, and the shortcuts from it to the next game.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { shareResultButton, unrankedNote } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import type { Deal } from '../../rules/deal.ts';
import { boardOf, type Log } from '../../rules/game.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { CoachView } from '../coach/coach.ts';
import { speedFigures } from './figures.ts';
import './result.css';

/** The player knows this board now, so the second try sets no record. A daily board stays one. */
const secondTry = (log: Log): Deal => ({ ...boardOf(log), daily: log.deal.daily });

function showReview({ features, currentGame }: App): Promise<unknown> {
  const log = currentGame.log.peek();
  return features.study.use(({ review }) => review(log));
}

function standing(currentGame: App['currentGame'], result: Result): unknown {
  const place = result.daily ? undefined : placeOf(currentGame.results.value ?? [], result, 'ms');
  return place ? html`<b class="place">${icon('cup')}${moreText.value.result.place(place)}</b>` : unrankedNote(currentGame);
}

/** 3BV means nothing to a novice, so it is shown only with the speed setting. */
function figuresOf({ ms, moves, figures: own }: Result, isForSpeed = false): unknown {
  const words = moreText.value.figures;
  return isForSpeed
    ? html`<div title=${words.bbbv}>${figures(speedFigures(ms, moves, own?.bbbv ?? 0))}</div>`
    : html`<div class="brief-figures">${figures([[words.time, formatSeconds(ms)], [words.clicks, moves]])}</div>`;
}

const knotsOf = ({ figures: own }: Result): unknown => (
  own?.knots ? html`<b class="knots">${moreText.value.result.untied(own.knots)}</b>` : nothing
);

const heading = (app: App, title: unknown): unknown => html`<div class="row heading">
  ${title}
  ${iconButton({
    label: moreText.value.result.sameBoard, icon: 'previous', look: 'quiet', onClick: () => app.newGame(secondTry(app.currentGame.log.peek())),
  })}
</div>`;

const victory = (app: App, result: Result): unknown => html`<section class="card result">
  ${heading(app, html`<h2 class="won">${text.value.won}</h2>`)}
  ${figuresOf(result, app.settings.value.speed)}
  <div class="honours">${knotsOf(result)}${standing(app.currentGame, result)}</div>
  <div class="row fill">
    ${button({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
    ${shareResultButton(app.currentGame, app.features)}
  </div>
</section>`;

const defeat = (app: App, coach: CoachView): unknown => html`<section class="card result">
  ${heading(app, html`<h2>${text.value.lost.split(/(?<=\.) /).map((sentence) => html`<span>${sentence}</span> `)}</h2>`)}
  <p role="status">${coach.lossSummary()}</p>
  <div class="row fill">
    ${coach.lossButton()}
    ${button({ label: moreText.value.result.takeBack, onClick: app.play.takeBack })}
    ${iconButton({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
  </div>
</section>`;

export function resultCard(app: App, coach: CoachView): unknown {
  const result = app.currentGame.result.value;
  return result?.won ? victory(app, result) : defeat(app, coach);
}

const MIDDLE_BUTTON = 1;

/** Space or the middle button starts the next game from a result, without moving the hand. */
export function listenForRestart(isAtResult: () => boolean, newGame: () => void): void {
  function restart(): boolean {
    if (!isAtResult()) return false;
    newGame();
    return true;
  }

  // It is the press that counts: the release may be that of the chord which ended the game.
  window.addEventListener('mousedown', (event) => {
    const isOnGame = event.target instanceof Element && event.target.closest('.stage, .result');
    if (event.button !== MIDDLE_BUTTON || !isOnGame || !restart()) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
