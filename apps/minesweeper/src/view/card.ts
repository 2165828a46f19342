// What is said beside the board: a lesson, the result, or a first tip.
import { placeOf, type Result } from '@igroteka/puzzle-kit/model/records';
import { button, figures, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import { text } from '../text/index.ts';
import type { App } from './app.ts';
import { speedFigures } from './figures.ts';
import { askDaily, askShare, startReview } from './parts.ts';

function standing({ session }: App, result: Result): unknown {
  if (!result.ranked) return session.state.value.assisted ? text.value.assisted : text.value.known;
  const place = result.daily ? undefined : placeOf(session.results.value ?? [], result, 'ms');
  return place ? html`<b class="place">${icon('cup')}${text.value.place(place)}</b>` : nothing;
}

/** A daily game is shared as a result that gives nothing away. */
const shareButton = (app: App): unknown => iconButton({
  label: text.value.share,
  icon: 'share',
  onClick() {
    const { daily } = app.session.state.peek().deal;
    if (daily) askDaily(app, daily);
    else askShare(app);
  },
});

function victory(app: App, result: Result): unknown {
  return html`<section class="card result">
    <h2 class="won">${text.value.won}</h2>
    <div title=${text.value.bbbv}>${figures(speedFigures(result.ms, result.moves, result.figures?.bbbv ?? 0))}</div>
    <small>${standing(app, result)}</small>
    <div class="row fill">
      ${button({ label: text.value.review, icon: 'chart', onClick: () => startReview(app) })}
      ${shareButton(app)}
    </div>
  </section>`;
}

function defeat(app: App): unknown {
  const verdict = app.board.layers.verdict.value;
  const takeBack = (): void => {
    app.session.play('takeBack');
    app.board.field.focus();
  };
  return html`<section class="card result">
    <h2>${text.value.lost.split(/(?<=\.) /).map((sentence) => html`<span>${sentence}</span> `)}</h2>
    <p role="status">${verdict?.summary?.()}</p>
    <div class="row fill">
      ${verdict?.card?.()}
      ${button({ label: text.value.takeBack, onClick: takeBack })}
      ${iconButton({ label: text.value.review, icon: 'chart', onClick: () => startReview(app) })}
    </div>
  </section>`;
}

export function card(app: App): unknown {
  const { session, board: { layers } } = app;
  const result = session.result.value;
  const lesson = layers.lesson.value?.card;
  if (session.paused.value) return nothing;
  if (lesson) return lesson();
  if (result) return result.won ? victory(app, result) : defeat(app);
  const { deal, phase } = session.state.value;
  const { tips } = text.value;
  if (deal.start !== undefined && phase === 'ready') return html`<small class="tip">${tips.start}</small>`;
  const reminder = window.matchMedia('(pointer: coarse)').matches ? tips.touch : tips.mouse;
  return layers.odds.value?.card?.() ?? html`<small class="tip reminder">${reminder}</small>`;
}
