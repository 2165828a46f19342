// A lesson or a drill on the field: its marks, the keyboard's cursor, the counter and the tool.
import type { LessonRun } from '@igroteka/puzzle-kit/model/lesson';
import type { LessonParts } from '@igroteka/puzzle-kit/ui/lesson';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { computed, effect, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { type MineGame, minesLeft, type MineTypes } from '../../rules/game.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { toolSwitch } from '../screen/actions.ts';
import { nearNotes } from './shown.ts';
import type { LessonMarks, MineTask } from './tasks.ts';
import '../coach/coach.css';
import './school.css';

/** An empty cell if there is one: a second Enter, meant for the last task, does nothing there. */
function restingCell({ cells }: MineGame): number {
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  return empty.at(empty.length / 2) ?? Math.max(cells.findIndex((shown) => shown > 0), 0);
}

export function presentLesson(app: App, run: LessonRun<MineTypes, LessonMarks>): LessonParts {
  const { field, showModeNotes } = app.board;
  const { state: game, id } = run.session;
  /** Until the first task comes, the session holds a placeholder board. */
  const placeholder = 'task' in run.state.peek() ? undefined : id.peek();
  const hasTask = (): boolean => id.value !== placeholder;
  /** A press on a number lights up its neighbours, until the next move. */
  function pressedNumber(): LessonMarks {
    const last = run.session.log.value.events.at(-1);
    const isPressed = run.state.value.name === 'solving' && last?.kind === 'waste';
    return isPressed && game.value.cells[last.value] > 0
      ? nearNotes(game.value.deal, last.value) : [];
  }
  const notes = (): LessonMarks => [...pressedNumber(), ...run.marks.value ?? []];
  // The field must have drawn the position before the cursor can go to a cell of it.
  const point = (cell: number): void => queueMicrotask(() => {
    if (!run.closed.aborted) field.point(cell);
  });

  showModeNotes(notes, run.closed);
  const stops = [
    effect(() => {
      field.element.classList.toggle('awaiting-task', !hasTask());
    }),
    id.subscribe(() => point(restingCell(game.peek()))),
    effect(() => {
      const about = run.state.value.name === 'showing' ? untracked(notes).at(-1) : undefined;
      if (about) point(about[0]);
    }),
    // The tool is kept for the game on show, which the lesson's is not yet at first.
    computed(() => app.stage.shownGame.value === run.session && id.value).subscribe((isShown) => {
      const now = run.state.peek();
      const task: MineTask | undefined = 'task' in now ? now.task : undefined;
      if (isShown) app.play.setFlagging(task?.isFlagging === true);
    }),
  ];
  run.closed.addEventListener('abort', () => {
    stops.forEach((stop) => stop());
    field.element.classList.remove('awaiting-task');
  });

  return {
    status() {
      const left = minesLeft(game.value);
      const label = moreText.value.school.mines(left);
      return hasTask()
        ? html` <b class="lesson-mines" role="img" aria-label=${label} title=${label}>${icon('flag')}${left}</b>`
        : nothing;
    },
    actions: () => (run.passed.value ? nothing : toolSwitch(app.play)),
    keys: { board: field.takeKey },
  };
}
