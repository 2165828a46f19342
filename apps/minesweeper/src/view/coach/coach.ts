// The coach on the page: its card, its marks on the field, and its links into the school.
import { puzzleText } from '@igroteka/puzzle-kit/text';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { announce } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Size } from '../../rules/grid.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import type { Coach } from '../../state/coach.ts';
import type { OddsOverlay } from '../../state/odds.ts';
import { moreText, text } from '../../text/index.ts';
import type { App, Features } from '../app.ts';
import type { BoardLayer } from '../board/board.ts';
import { type CameraFrame, PLAYABLE_CELL } from '../board/camera.ts';
import type { NotedCell } from '../board/cells.ts';
import type { Field } from '../board/field.ts';
import { oddsCaption, oddsNotes } from './odds.ts';
import { marked, type ProofPage } from './pages.ts';
import { pagesOf, summaryOf } from './topics.ts';
import './coach.css';

export interface CoachView {
  layer: BoardLayer;
  /** Asks for a hint; or turns its page, if one is open. */
  hint: () => void;
  /** The yellow card, while the coach has pages to show. */
  card: () => unknown;
  /** One line, while it searches or shows the odds. */
  note: () => unknown;
  /** For the card of a lost game: a few sentences, and the button that opens their proof. */
  lossSummary: () => unknown;
  lossButton: () => unknown;
  /** Nothing unless this loss has a drill. */
  practiseButton: () => unknown;
}

function lessonLink(study: Features['study'], idea: Idea): unknown {
  const words = moreText.value.ideas;
  const name = words.lessonIn(words[idea]);
  return html`<button type="button" class="school-link" aria-label=${name} title=${name}
    @click=${() => study.use(({ school }) => school.enter(idea))}>${icon('book')}${words.lesson}</button>`;
}

/** A page of more letters than this is set in smaller type where room is short. */
const LONG_PAGE = 110;

/** Pages that the player turns, while the field shows what each one speaks of. */
function coachCard(study: Features['study'], coach: Coach, pages: readonly ProofPage[]): unknown {
  const words = moreText.value.coach;
  const number = Math.min(coach.page.value, pages.length - 1);
  const page = pages.at(number);
  if (!page) return nothing;
  const isLast = number === pages.length - 1;
  const unranked = coach.topic.value.name === 'hint' ? html`<small>${words.unranked}</small>` : nothing;
  return html`<section class="card advice ${page.body.length > LONG_PAGE ? 'long' : ''}" aria-label=${puzzleText.value.hint}>
    <div class="row">
      <h2>${page.title}${page.caption ? html` <small>${page.caption}</small>` : nothing}</h2>
      ${iconButton({
        icon: 'close', label: kitText.value.close, look: 'quiet', onClick: coach.close,
      })}
    </div>
    <p>${page.body}</p>
    <div class="row fill">
      ${pages.length > 1 ? iconButton({
        icon: 'undo', label: words.back, disabled: number === 0, onClick: () => coach.turnTo(number - 1),
      }) : nothing}
      ${page.idea ? lessonLink(study, page.idea) : unranked}
      ${button({
        label: page.next ?? (isLast ? words.done : words.next),
        look: 'hint lead-on',
        onClick: isLast ? coach.finish : () => coach.turnTo(number + 1),
      })}
    </div>
  </section>`;
}

/** A proof's marks can just be read in the first, and with ease in the second. */
const PROOF_CELLS = { least: 20, best: 34 };

/** The cell for a proof that would fit at `fitting`. One that is good as it is stays so. */
const proofCell = (usual: number, fitting: number): number => Math.max(
  Math.min(Math.floor(fitting), usual < PLAYABLE_CELL ? PROOF_CELLS.best : usual),
  PROOF_CELLS.least,
);

/** The rectangle around these cells and their neighbours, at a size that can be read. */
function proofFrame({ width, height }: Size, cells: readonly number[]): CameraFrame | undefined {
  if (cells.length === 0) return undefined;
  const columns = cells.map((cell) => cell % width);
  const rows = cells.map((cell) => Math.floor(cell / width));
  const first = (places: number[]): number => Math.max(Math.min(...places) - 1, 0);
  const last = (places: number[], count: number): number => (
    Math.min(Math.max(...places) + 1, count - 1)
  );
  return {
    corners: [
      first(rows) * width + first(columns), last(rows, height) * width + last(columns, width),
    ],
    cellSize: proofCell,
  };
}

/** Reads a page out, and takes the view and the keyboard's cursor to what it is about. */
function presentPage(field: Field, page: ProofPage): void {
  const { title, body, notes = [] } = page;
  const cells = notes.map(([each]) => each);
  const cell = cells.at(-1);
  const { width } = field.camera.size();
  if (cell === undefined) announce(`${title}. ${body}`);
  else {
    announce(text.value.cell(Math.floor(cell / width) + 1, (cell % width) + 1, body));
    field.point(cell);
  }
  field.camera.frame(proofFrame(field.camera.size(), page.focus ?? cells));
}

export function createCoachView(app: App, coach: Coach, odds: OddsOverlay): CoachView {
  const { board: { field }, features: { study } } = app;
  const pages = computed(() => pagesOf(coach.topic.value, field.camera.upright.value));
  const page = computed(() => pages.value.at(coach.page.value) ?? pages.value.at(-1));
  const past = computed(() => {
    const topic = coach.topic.value;
    if (topic.name === 'loss') return topic.loss.before;
    return topic.name === 'verdict' ? topic.game : undefined;
  });
  const playNotes = computed((): NotedCell[] => (app.stage.mode.value.name !== 'play' || past.value ? [] : [
    ...oddsNotes(odds.state.value, app.currentGame.state.value),
    ...marked(coach.loss.value?.safe ?? [], { mark: 'safe', label: moreText.value.coach.notes.safe }),
  ]));

  computed(() => [coach.topic.value, coach.page.value]).subscribe(() => {
    const shown = page.peek();
    if (shown) presentPage(field, shown);
    else field.camera.frame();
  });

  return {
    layer: {
      notes: () => [...playNotes.value, ...page.value?.notes ?? []],
      position: () => past.value,
    },
    hint() {
      if (page.peek()) coach.turnTo(Math.min(coach.page.peek() + 1, pages.peek().length - 1));
      else void coach.askHint();
    },
    card: () => coachCard(study, coach, pages.value),
    note: () => (coach.topic.value.name === 'thinking'
      ? html`<small role="status">${moreText.value.coach.thinking}</small>`
      : html`<small>${oddsCaption(odds.state.value)} · ${moreText.value.coach.unranked}</small>`),
    lossSummary() {
      const loss = coach.loss.value;
      return loss && summaryOf(loss);
    },
    practiseButton() {
      const drill = coach.loss.value?.drill;
      const onClick = drill && (() => study.use(({ practiseLoss }) => practiseLoss(drill)));
      return onClick ? button({ label: moreText.value.ideas.practise, onClick }) : nothing;
    },
    lossButton() {
      const loss = coach.loss.value;
      return loss && loss.fatal.steps.length + loss.best.steps.length > 0
        ? button({ label: moreText.value.coach.why, onClick: () => coach.explain({ name: 'loss', loss }) })
        : nothing;
    },
  };
}
