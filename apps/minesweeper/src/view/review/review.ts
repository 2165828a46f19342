// What Minesweeper says of a game under review.
import type { Review } from '@igroteka/puzzle-kit/model/review';
import type { ReviewParts } from '@igroteka/puzzle-kit/ui/review';
import type { TimelineMark } from '@igroteka/puzzle-kit/ui/review/player';
import { computed } from '@preact/signals-core';
import type { Recording } from '../../formats/recording.ts';
import { boardOf, type Log, type MineTypes } from '../../rules/game.ts';
import { createMineReview, type MineReview } from '../../state/review.ts';
import { moreText } from '../../text/index.ts';
import type { App, PlayFeature } from '../app.ts';
import { type CameraFrame, PLAYABLE_CELL } from '../board/camera.ts';
import { marked } from '../coach/pages.ts';
import { counters } from '../screen/status.ts';
import { createSummary, SIGNS } from './summary.ts';
import { showTrail } from './trail.ts';
import './review.css';

/** The worst first. Where there are several mistakes, each shows its rank. */
function marksOf({ judgements, risks, prove }: MineReview): TimelineMark[] {
  const mistakes = risks.value.filter(({ verdict }) => verdict !== 'forced').length;
  const undecided = [...judgements.value]
    .flatMap(([position, { verdict }]) => (verdict === 'undecided' ? { position, verdict } : []));
  return [...risks.value, ...undecided].map(({ position, verdict }, index) => ({
    ...SIGNS[verdict],
    ...mistakes > 1 && index < mistakes && { sign: String(index + 1) },
    position,
    label: moreText.value.coach.verdicts[verdict],
    onPick: () => { void prove(position); },
  }));
}

/** The cell at which the view follows a move, on a field whose cells are too small to read. */
const FOLLOWING_CELL = 28;

const frameAt = (cell: number): CameraFrame => ({
  corners: [cell, cell], cellSize: (usual) => (usual < PLAYABLE_CELL ? FOLLOWING_CELL : usual),
});

/** The cell of the move to come; a hint or a take-back has none. */
function nextCells({ events }: Log, position: number): number[] {
  const event = events.at(position);
  return !event || event.kind === 'assist' || event.kind === 'takeBack' ? [] : [event.value];
}

export function reviewParts(
  app: App,
  { coach, coachCard }: Pick<PlayFeature, 'coach' | 'coachCard'>,
  review: Review<MineTypes>,
): ReviewParts<MineTypes> {
  const { field, showModeNotes } = app.board;
  const { replay, closed } = review;
  const judged = createMineReview(app, review, coach);
  const marks = computed(() => marksOf(judged));
  const next = computed(() => nextCells(replay.log, replay.position.value));
  const isProving = (): boolean => coach.topic.value.name === 'verdict';
  const { mouse }: Recording = replay.log;
  const trailSwitch = mouse?.samples.length
    ? showTrail(field, review, mouse.samples, isProving) : undefined;
  const summary = createSummary(review, judged, app, trailSwitch);

  showModeNotes(() => marked(next.value, { mark: 'last', label: moreText.value.coach.notes.last }), closed);
  // A proof frames its own cells, and lets go of them in the same batch: so this comes after it.
  const stopFollowing = computed(() => !isProving() && next.value).subscribe((cells) => {
    queueMicrotask(() => {
      if (!cells || closed.aborted) return;
      // At the end the field is seen whole if it can be, and else at its last move.
      const isAtEnd = replay.position.peek() === replay.length;
      if (isAtEnd || cells.length > 0) field.camera.frame(isAtEnd ? undefined : frameAt(cells[0]));
      (isAtEnd ? nextCells(replay.log, -1) : cells).forEach(field.camera.reveal);
    });
  });
  closed.addEventListener('abort', () => {
    stopFollowing();
    field.camera.frame();
  });

  return {
    counters: () => counters(app),
    column: summary.column,
    card: () => (isProving() ? coachCard() : summary.card()),
    cardName: () => (isProving() ? 'hint' : 'review'),
    marks: () => marks.value,
    // The start is found in the whole game, as the part that is kept may lack its first move.
    playOn: ({ events }) => ({ deal: boardOf(replay.log), events }),
    keys: () => (isProving() ? { Escape: coach.close } : {}),
  };
}
