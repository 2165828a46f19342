// What the sliding puzzle adds to the frame of a lesson or a drill.
import type { LessonParts } from '@igroteka/puzzle-kit/ui/lesson';
import { figures } from '@igroteka/ui-kit/controls';
import { commandKey } from '@igroteka/ui-kit/controls/keys';
import { nothing } from 'lit-html';
import { createTutor, type SlidingRun } from '../../state/tutor.ts';
import { text } from '../../text/index.ts';
import { lessonText } from '../../text/lessons.ts';
import type { App } from '../app.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { advice, helpButton } from '../teach/advice.ts';
import { goalMarks } from '../teach/marks.ts';
import { drawOverBoard } from '../teach/overlay.ts';
import { disorderMarks } from './parity.ts';
import './school.css';

export function presentRun(app: App, run: SlidingRun): LessonParts {
  const tutor = createTutor(run);
  const { state } = run.session;
  run.closed.addEventListener('abort', drawOverBoard(app, () => (
    run.marks.value?.kind === 'disorder' ? disorderMarks(state.value.tiles) : goalMarks(app, tutor.value?.teaching.value)
  )));

  return {
    prompt() {
      const teaching = tutor.value?.teaching.value;
      return teaching && teaching.help !== 'watching' ? advice(teaching) : undefined;
    },
    help: () => tutor.value && helpButton(tutor.value),
    actions() {
      const brief = run.marks.value;
      return brief?.kind === 'exercise' ? figures([
        [text.value.moves, state.value.moves], [lessonText.value.par, brief.exercise.par],
      ]) : nothing;
    },
    onKey(event) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      const asksHelp = isPlain && app.settings.value.letters && commandKey(event) === 'KeyH';
      if (asksHelp) tutor.peek()?.helpMore();
      return asksHelp || takeBoardKey(app, event);
    },
  };
}
