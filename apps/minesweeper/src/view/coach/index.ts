// Hints, odds and the verdict on a loss share their words and their card, and so load as one.
import { button } from '@igroteka/ui-kit/controls';
import { announce } from '@igroteka/ui-kit/page/notices';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { createCoach } from '../../state/coach.ts';
import { createOdds } from '../../state/odds.ts';
import { coachText } from '../../text/coach.ts';
import { text } from '../../text/index.ts';
import type { App, CoachView } from '../app.ts';
import type { Marked } from '../board/cells.ts';
import { coachCard } from './card.ts';
import { oddsCaption, oddsNotes } from './odds.ts';
import { marked, type ProofPage } from './pages.ts';
import { drillLink } from './school-links.ts';
import { pagesOf, summaryOf } from './topics.ts';
import './coach.css';

/** Reads a page out, and takes the view and the keyboard's cursor to what it is about. */
function present({ board: { field } }: App, page: ProofPage): void {
  const { title, body, notes = [] } = page;
  const cells = notes.map(([each]) => each);
  const cell = cells.at(-1);
  const { width } = field.camera.size();
  if (cell === undefined) announce(`${title}. ${body}`);
  else {
    announce(text.value.cell(Math.floor(cell / width) + 1, (cell % width) + 1, body));
    field.point(cell);
  }
  field.camera.frame(page.focus ?? cells);
}

function createCoachView(app: App): CoachView {
  const coach = createCoach(app);
  const odds = createOdds(app);
  const pages = computed(() => pagesOf(coach.topic.value));
  const page = computed(() => pages.value.at(coach.page.value));
  const past = computed(() => {
    const topic = coach.topic.value;
    if (topic.name === 'loss') return topic.loss.before;
    return topic.name === 'verdict' ? topic.game : undefined;
  });
  const inHandNotes = computed((): Marked[] => (app.stage.mode.value.name !== 'play' || past.value ? [] : [
    ...oddsNotes(odds.state.value, app.currentGame.state.value),
    ...marked(coach.loss.value?.safe ?? [], { mark: 'safe', label: coachText.value.notes.safe }),
  ]));

  app.board.layers.coach.value = {
    notes: () => [...inHandNotes.value, ...page.value?.notes ?? []],
    position: () => past.value,
  };
  computed(() => [coach.topic.value, coach.page.value]).subscribe(() => {
    const shown = page.peek();
    if (shown) present(app, shown);
    else app.board.field.camera.frame([]);
  });

  return {
    coach,
    odds,
    hint() {
      if (page.peek()) coach.turnTo(Math.min(coach.page.peek() + 1, pages.peek().length - 1));
      else void coach.askHint();
    },
    card: () => coachCard(app, coach, pages.value),
    note: () => (coach.topic.value.name === 'thinking'
      ? html`<small role="status">${coachText.value.thinking}</small>`
      : html`<small>${oddsCaption(odds.state.value)} · ${coachText.value.unranked}</small>`),
    lossSummary() {
      const loss = coach.loss.value;
      return loss && html`${summaryOf(loss)} ${loss.best.kind === 'safe' ? drillLink(app) : nothing}`;
    },
    lossButton() {
      const loss = coach.loss.value;
      return loss && loss.fatal.steps.length + loss.best.steps.length > 0
        ? button({ label: coachText.value.why, onClick: () => coach.explain({ name: 'loss', loss }) })
        : nothing;
    },
  };
}

export function coachOf(app: App): CoachView {
  const view = app.coach.peek() ?? createCoachView(app);
  app.coach.value = view;
  return view;
}
