// The screen of a lesson or a drill: its title, one card that keeps its height, and the way on.
import './lesson.css';
import { button, iconButton, type Button } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import { kitText } from '@igroteka/ui-kit/text';
import { batch, computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { createLessonRun, type Lesson, type LessonRun } from '../../model/lesson.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { Puzzle } from '../puzzle.ts';

const words = () => puzzleMoreText.value.school;

export interface LessonParts {
  /** A figure that the tasks need, set beside the task's number. */
  status?: () => unknown;
  /** The puzzle's own buttons, such as its tool. */
  actions?: () => unknown;
  /** A button that stands in for «Дальше» while there is no going on. */
  help?: () => Button | undefined;
  /** Whatever this gives is said in place of the task's prompt. */
  prompt?: () => unknown;
  /** The keys that play on the board. */
  keys: KeyTable;
}

export interface LessonOptions<T extends PuzzleTypes, Marks> {
  /** Draws a run's marks on the board until it is `closed`. */
  present: (run: LessonRun<T, Marks>) => LessonParts;
  /** What follows the last task. Without it, the current game. */
  after?: { label: () => string; run: () => void };
  /** With it, the screen has a button for the list of lessons. */
  showList?: () => void;
  onPassed?: () => void;
}

function sentence<T extends PuzzleTypes, Marks>(
  run: LessonRun<T, Marks>,
  own: LessonParts,
): unknown {
  const state = run.state.value;
  if ('verdict' in state) return state.verdict.says();
  if (state.name === 'showing') return state.pages()[state.page].says;
  if (!('task' in state)) return words()[state.name];
  return own.prompt?.() ?? state.task.prompt(run.session.state.value);
}

/** The keyboard goes from the board to «Дальше» and back. Focus that is elsewhere stays there. */
function passFocus(toButton: boolean): void {
  const isOurs = document.activeElement?.closest('.stage, .go-on, .lesson-tools');
  const place = document.querySelector<HTMLElement>(toButton ? '.go-on' : '.stage [tabindex="0"]');
  if (document.hasFocus() && isOurs) place?.focus({ preventScroll: true });
}

/** The way back: a page, or else to the start of the task. */
function backButton<T extends PuzzleTypes, Marks>(run: LessonRun<T, Marks>): unknown {
  const state = run.state.value;
  return iconButton(state.name === 'showing'
    ? {
      icon: 'undo', label: words().back, disabled: state.page === 0, onClick: run.previousPage,
    }
    : { icon: 'again', label: words().again, onClick: run.retry });
}

function answerButton<T extends PuzzleTypes, Marks>(run: LessonRun<T, Marks>): unknown {
  const disabled = !['solving', 'wrong'].includes(run.state.value.name);
  return iconButton({
    icon: 'bulb', label: puzzleText.value.hint, disabled, onClick: run.showAnswer,
  });
}

export function enterLesson<T extends PuzzleTypes, Marks>(
  {
    stage, currentGame, rules, page,
  }: Puzzle<T>,
  name: 'lesson' | 'drill',
  lesson: Lesson<T, Marks>,
  options: LessonOptions<T, Marks>,
): void {
  const run = createLessonRun(rules, lesson, currentGame.log.peek().deal);
  const after = options.after ?? { label: () => words().toGame, run: stage.leave };
  const canGoOn = (): boolean => !['loading', 'solving'].includes(run.state.value.name);
  const goOn = (): void => (run.passed.peek() ? after.run() : run.next());

  const tool: typeof iconButton = (control) => (
    page.viewport.layout.value === 'wide' ? button(control) : iconButton(control)
  );
  // After a wrong move, Enter stays the board's.
  const takesEnter = computed(() => canGoOn() && run.state.value.name !== 'wrong');

  /** Two buttons, so that the second half of a double tap on one never lands on the other. */
  function mainButton(help: Button | undefined): unknown {
    if (help && !canGoOn()) return html`${button({ ...help, look: 'lesson-help' })}`;
    const labels: Partial<Record<string, string>> = {
      failed: kitText.value.retry, wrong: words().tryAgain,
    };
    const label = labels[run.state.value.name] ?? words().next;
    return button({
      label: run.passed.value ? after.label() : label, look: 'accent go-on', disabled: !canGoOn(), onClick: goOn,
    });
  }

  batch(() => {
    stage.leave();
    const own = options.present(run);
    const stopWatching = run.passed.subscribe((passed) => passed && options.onPassed?.());
    const stopFocusing = takesEnter.subscribe((on) => queueMicrotask(() => passFocus(on)));
    stage.enter({
      name,
      session: run.session,
      play: run.play,
      restart: run.retry,
      onLeave() {
        stopWatching();
        stopFocusing();
        run.close();
      },
      parts: {
        status: () => html`
          <div class="lesson-title">
            <h2>${lesson.title()}</h2>
            <small>${lesson.taskCount > 1 ? words().task(run.index.value + 1, lesson.taskCount) : nothing}${own.status?.()}</small>
          </div>
          <div class="row lesson-tools">
            ${options.showList ? tool({ icon: 'book', label: words().lessons, onClick: options.showList }) : nothing}
            ${tool({ icon: 'close', label: words().leave, onClick: stage.leave })}
          </div>`,
        card: () => html`
          <div class="card lesson ${run.state.value.name}">
            <p role="status" aria-atomic="false">${run.state.value.name === 'right' ? icon('check') : nothing}${sentence(run, own)}</p>
          </div>`,
        cardName: () => 'lesson',
        actions: () => html`
          ${backButton(run)}
          ${lesson.hasAnswers ? answerButton(run) : nothing}
          ${own.actions?.()}
          ${mainButton(own.help?.())}`,
        keys: () => ({
          ...own.keys,
          Enter: () => takesEnter.peek() && goOn(),
          Backspace: () => run.state.peek().name === 'showing' && run.previousPage(),
          ...lesson.hasAnswers && { KeyH: run[run.state.peek().name === 'showing' ? 'next' : 'showAnswer'] },
        }),
      },
    });
  });
}
