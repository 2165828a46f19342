// A lesson or a drill on the field: its marks, the keyboard's cursor, the counter and the tool.
import type { LessonRun } from '@igroteka/puzzle-kit/model/lesson';
import type { LessonParts } from '@igroteka/puzzle-kit/ui/lesson';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { effect, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import {
  FLAG, type MineGame, minesLeft, type MineTypes,
} from '../../rules/game.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { NotedCell } from '../board/cells.ts';
import { toolSwitch } from '../screen/actions.ts';
import type { LessonMarks } from './tasks.ts';
import '../coach/coach.css';
import './school.css';

/** An answer is about the task's start, so the cells that were played since then lose its marks. */
function isStillTrue({ cells }: MineGame, [cell, { mark }]: NotedCell): boolean {
  const isAboutNumber = mark === 'clue' || mark === 'second-clue' || mark === 'clash';
  return isAboutNumber || (cells[cell] < 0 && cells[cell] !== FLAG);
}

/** An empty cell if there is one: a second Enter, meant for the last task, does nothing there. */
function restingCell({ cells }: MineGame): number {
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  return empty.at(empty.length / 2) ?? Math.max(cells.findIndex((shown) => shown > 0), 0);
}

export function presentLesson(app: App, run: LessonRun<MineTypes, LessonMarks>): LessonParts {
  const { field, showModeNotes } = app.board;
  const { state: game, id } = run.session;
  /** Until the first task comes, the session holds a placeholder board. */
  const hasTask = (): boolean => run.index.value > 0 || 'task' in run.state.value;
  const notes = (): LessonMarks => (
    run.marks.value?.filter((note) => isStillTrue(game.value, note)) ?? []
  );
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
    run.passed.subscribe((isPassed) => {
      // A cleared field has had its confetti.
      if (isPassed && game.peek().phase !== 'won') celebrate(field.overlay, app.page.viewport);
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
