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
import { marked } from '../coach/pages.ts';
import { counters } from '../screen/status.ts';
import { createSummary, SIGNS } from './summary.ts';
import { showTrail } from './trail.ts';
import './review.css';

function marksOf({ judgements, prove }: MineReview): TimelineMark[] {
  return [...judgements.value].flatMap(([position, { verdict }]) => (verdict === 'safe' ? [] : {
    ...SIGNS[verdict],
    position,
    label: moreText.value.coach.verdicts[verdict],
    onPick: () => { void prove(position); },
  }));
}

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
  const trailSwitch = mouse && showTrail(field, review, mouse.samples, isProving);
  const summary = createSummary(replay, judged, trailSwitch);

  showModeNotes(() => marked(next.value, { mark: 'last', label: moreText.value.coach.notes.last }), closed);
  const stopFollowing = next.subscribe((cells) => cells.forEach(field.camera.reveal));
  closed.addEventListener('abort', stopFollowing);

  return {
    counters: () => counters(app),
    card: () => (isProving() ? coachCard() : summary()),
    cardName: () => (isProving() ? 'hint' : 'review'),
    marks: () => marks.value,
    // The start is found in the whole game, as the part that is kept may lack its first move.
    playOn: ({ events }) => ({ deal: boardOf(replay.log), events }),
    keys: () => (isProving() ? { Escape: coach.close } : {}),
  };
}
