// The screen of a game under review.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import { createReplay, type Replay } from '@igroteka/puzzle-kit/model/replay';
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { mayReplace } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { readReplay } from '@igroteka/puzzle-kit/ui/share/links';
import {
  bindPlayerKeys, type Mark, playerControls,
} from '@igroteka/puzzle-kit/ui/review/player';
import { enterReview, leaveReview } from '@igroteka/puzzle-kit/ui/review/review-mode';
import { playerText } from '@igroteka/puzzle-kit/text/review';
import { kitText } from '@igroteka/ui-kit/text';
import { batch, computed } from '@preact/signals-core';
import { html } from 'lit-html';
import { type MineGame, type Log, rules } from '../../rules/game.ts';
import { boardOf } from '../../rules/sharing.ts';
import { coachText } from '../../text/coach.ts';
import { reviewText } from '../../text/review.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { Layer } from '../board.ts';
import { closeLesson } from '../coach/lesson.ts';
import { counters } from '../counters.ts';
import { shareLog } from '../dialogs/share.ts';
import { createJudging, type Judging, SIGNS } from './judging.ts';
import { createSummary } from './summary.ts';
import './review.css';

function marksOf({ judgements, prove }: Judging): Mark[] {
  return [...judgements.value ?? []].flatMap(([position, { verdict }]) => {
    const label = reviewText.value.verdicts[verdict];
    return verdict === 'safe' ? [] : {
      ...SIGNS[verdict], position, label, onPick: () => prove(position),
    };
  });
}

/** The cell of the move to come; a hint or a take-back has none. */
function nextCell({ events }: Log, position: number): number | undefined {
  const event = events.at(position);
  return event?.kind === 'assist' || event?.kind === 'takeBack' ? undefined : event?.value;
}

const layerOf = (log: Log, replay: Replay<MineGame>): Layer => ({
  position: () => ({
    game: replay.state.value,
    origin: replay.playing.peek() ? nextCell(log, replay.position.value - 1) : undefined,
  }),
  notes() {
    const cell = nextCell(log, replay.position.value);
    return new Map(cell === undefined ? [] : [[cell, { mark: 'last', label: coachText.value.notes.last }]]);
  },
});

export function review(app: App, log: Log): void {
  const { session, board: { field, layers } } = app;
  leaveReview();
  const left = new AbortController();
  const replay = createReplay(rules, log);
  const judging = createJudging(app, log, replay, left.signal);
  const summary = createSummary(log, replay, judging);
  const marks = computed(() => marksOf(judging));

  async function tryFromHere(): Promise<void> {
    replay.play(false);
    const played = replay.position.peek() - Number(isOver(replay.state.peek().phase));
    if (await mayReplace(session)) session.start(boardOf(log), log.events.slice(0, played));
  }

  batch(() => {
    replay.seek(replay.length);
    layers.lesson.value = undefined;
    layers.replay.value = layerOf(log, replay);
    enterReview(session, {
      card: () => (layers.lesson.value?.card ?? summary)(),
      status: () => html`
        ${counters(replay.state.value, Math.floor(replay.ms.value / 1000), app.page.viewport.layout.value)}
        <div class="row review-tools">
          ${iconButton({ icon: 'share', label: text.value.share, onClick: () => shareLog(app, log) })}
          ${(app.page.viewport.layout.value === 'wide' ? button : iconButton)({ icon: 'close', label: reviewText.value.leave, onClick: leaveReview })}
        </div>`,
      actions: () => html`
        ${playerControls(replay, marks.value)}
        ${button({ label: playerText.value.tryFromHere, onClick: () => { void tryFromHere(); } })}
        ${button({ label: kitText.value.newGame, onClick: () => app.newGame() })}`,
    }, () => left.abort());
  });

  const unbindings = [
    bindPlayerKeys(replay, () => {
      if (!layers.lesson.peek()) leaveReview();
      else closeLesson(app);
    }),
    replay.position.subscribe((position) => {
      layers.lesson.value = undefined;
      const cell = nextCell(log, position);
      if (cell !== undefined) field.viewport.reveal(cell);
    }),
  ];
  left.signal.addEventListener('abort', () => {
    unbindings.forEach((unbind) => unbind());
    replay.play(false);
    layers.lesson.value = undefined;
    layers.replay.value = undefined;
    if (document.hasFocus()) queueMicrotask(field.focus);
  });
  if (document.hasFocus()) document.querySelector<HTMLElement>('.player-main')?.focus();
  judging.start();
}

export async function reviewLink(app: App, value: string): Promise<void> {
  const log = await readReplay(app.session.puzzle, value);
  if (log) review(app, log);
}
