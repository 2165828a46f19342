// What is said beside the board: the coach's pages, the result, or a first tip.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { showReview } from '@igroteka/puzzle-kit/ui/depth';
import { shareResultButton, whyUnranked } from '@igroteka/puzzle-kit/ui/screen/controls';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { speedFigures } from './figures.ts';

function standing(app: App, result: Result): unknown {
  const place = result.daily ? undefined : placeOf(app.session.results.value ?? [], result, 'ms');
  return place ? html`<b class="place">${icon('cup')}${text.value.place(place)}</b>` : whyUnranked(app);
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
    ${button({ label: text.value.takeBack, onClick: app.play.takeBack })}
    ${iconButton({ label: puzzleText.value.review, icon: 'chart', onClick: () => showReview(app) })}
  </div>
</section>`;

export function cardName({ session, coach }: App): 'hint' | 'result' | 'note' | undefined {
  const topic = coach.value?.coach.topic.value.name ?? 'none';
  if (session.paused.value) return undefined;
  if (topic !== 'none') return topic === 'thinking' ? 'note' : 'hint';
  if (session.result.value) return 'result';
  return (coach.value?.odds.state.value.name ?? 'off') === 'off' ? undefined : 'note';
}

export function tip({ session }: App): unknown {
  const { deal, phase } = session.state.value;
  const { tips } = text.value;
  const reminder = window.matchMedia('(pointer: coarse)').matches ? tips.touch : tips.mouse;
  return html`<small class="tip">${deal.start !== undefined && phase === 'ready' ? tips.start : reminder}</small>`;
}

export function card(app: App): unknown {
  const result = app.session.result.value;
  switch (cardName(app)) {
    case 'hint': return app.coach.value?.card();
    case 'note': return app.coach.value?.note();
    case 'result': return result?.won ? victory(app, result) : defeat(app);
    case undefined: return tip(app);
  }
}
