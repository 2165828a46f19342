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
import { lessonText } from '../../text/school.ts';
import type { App } from '../app.ts';
import type { Marked } from '../board/cells.ts';
import { toolSwitch } from '../screen/tool.ts';
import type { Marks } from './tasks.ts';
import '../coach/coach.css';
import './school.css';

/** An answer is about the task's start, so the cells that were played since then lose its marks. */
function isStillTrue({ cells }: MineGame, [cell, { mark }]: Marked): boolean {
  const isAboutNumber = mark === 'clue' || mark === 'second-clue' || mark === 'clash';
  return isAboutNumber || (cells[cell] < 0 && cells[cell] !== FLAG);
}

/** An empty cell if there is one: a second Enter, meant for the last task, does nothing there. */
function restingCell({ cells }: MineGame): number {
  const empty = [...cells.keys()].filter((cell) => cells[cell] === 0);
  return empty.at(empty.length / 2) ?? Math.max(cells.findIndex((shown) => shown > 0), 0);
}

export function present(app: App, run: LessonRun<MineTypes, Marks>): LessonParts {
  const { field, layers } = app.board;
  const { state: game, id } = run.session;
  /** Until the first task comes, the session holds a board that is none of the lesson's. */
  const isPosed = (): boolean => run.index.value > 0 || 'task' in run.state.value;
  const notes = (): Marks => (
    run.marks.value?.filter((note) => isStillTrue(game.value, note)) ?? []
  );
  const layer = { notes };
  // The field must have drawn the position before the cursor can go to a cell of it.
  const point = (cell: number): void => queueMicrotask(() => {
    if (!run.closed.aborted) field.point(cell);
  });

  layers.mode.value = layer;
  const stops = [
    effect(() => {
      field.element.classList.toggle('unposed', !isPosed());
    }),
    id.subscribe(() => point(restingCell(game.peek()))),
    effect(() => {
      const about = run.state.value.name === 'showing' ? untracked(notes).at(-1) : undefined;
      if (about) point(about[0]);
    }),
    run.passed.subscribe((isPassed) => {
      // A cleared field has had its confetti.
      if (isPassed && game.peek().phase !== 'won') celebrate(field.curtain, app.page.viewport);
    }),
  ];
  run.closed.addEventListener('abort', () => {
    stops.forEach((stop) => stop());
    field.element.classList.remove('unposed');
    if (layers.mode.peek() === layer) layers.mode.value = undefined;
  });

  return {
    status() {
      const left = minesLeft(game.value);
      const label = lessonText.value.mines(left);
      return isPosed()
        ? html` <b class="lesson-mines" role="img" aria-label=${label} title=${label}>${icon('flag')}${left}</b>`
        : nothing;
    },
    actions: () => (run.passed.value ? nothing : toolSwitch(app, 'foldable')),
    onKey: field.takeKey,
  };
}
