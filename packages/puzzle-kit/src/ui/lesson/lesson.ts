// The screen of a lesson or a drill: its title, one card that keeps its height, and the way on.
import './lesson.css';
import { button, iconButton, type Button } from '@igroteka/ui-kit/controls';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { KeyTable } from '@igroteka/ui-kit/controls/keys';
import type { Page } from '@igroteka/ui-kit/page';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import { DOUBLE_PRESS_MS } from '@igroteka/ui-kit/page/press-guard';
import { kitText } from '@igroteka/ui-kit/text';
import { batch, computed } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import {
  createLessonRun, type Effort, type Lesson, type LessonPlace, type LessonRun,
} from '../../model/lesson.ts';
import { praiseFor } from '../../model/lesson-praise.ts';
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

/** A button whose words follow the language. */
interface Way {
  label: () => string;
  run: () => void;
}

export interface LessonOptions<T extends PuzzleTypes, Marks> {
  /** Draws a run's marks on the board until it is `closed`. */
  present: (run: LessonRun<T, Marks>) => LessonParts;
  /** What the finish leads to. Without it, back to where the player came from. */
  after?: Way;
  /** In place of the usual finish: its title, its sentence and its two buttons. */
  finish?: () => Partial<Record<'title' | 'says', string> & Record<'after' | 'other', Way>>;
  /** With it, the screen has a button for the list of lessons. */
  showList?: () => void;
  onPassed?: () => void;
  /** JSON from which the same lesson can be made after a reload. */
  data?: unknown;
  place?: LessonPlace;
}

/** A minimal embed of the school has no button that leads back to it, so it offers no way out. */
export const isSchoolOnly = (page: Page): boolean => (
  page.isMinimal && parameter('mode')?.toLowerCase() === 'school'
);

/** The input that a lesson's words should name. */
export const inputKind = (): 'touch' | 'mouse' => (
  window.matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'
);

function sentence<T extends PuzzleTypes, Marks>(
  run: LessonRun<T, Marks>,
  own: LessonParts,
): unknown {
  const state = run.state.value;
  if ('pages' in state) {
    const { page, pages: { value: pages } } = state;
    const isCounted = state.name === 'showing' && pages.length > 1;
    return isCounted ? `${words().step(page + 1, pages.length)} ${pages[page].says}` : pages[page].says;
  }
  if (!('task' in state)) return words()[state.name === 'failed' ? 'failed' : 'loading'];
  if (!('verdict' in state)) return own.prompt?.() ?? state.task.prompt(run.session.state.value);
  const says = state.verdict.says(run.effort.value);
  if (state.name === 'wrong') return says;
  const effort = state.task.isGuided ? 'guided' : run.effort.value;
  const { seed, index, earlier } = run.place();
  const praise = praiseFor(words().praise, effort, earlier, seed, index);
  return html`${icon('check')}<b>${praise}</b> ${says}`;
}

function finishCard(efforts: readonly Effort[], title: string, says?: string): unknown {
  const clean = efforts.filter((effort) => effort === 'clean').length;
  return html`<div class="card lesson finished"><div role="status">
    <h3>${title}</h3>
    ${says ? html`<p>${says}</p>` : nothing}
    ${clean > 0 ? html`<small>${words().unaided(clean, efforts.length)}</small>` : nothing}
  </div></div>`;
}

/** The keyboard goes to «Дальше», or back to the board, from anywhere but a dialog. */
function passFocus(toButton: boolean): void {
  const place = document.querySelector<HTMLElement>(toButton ? '.go-on' : '.stage [tabindex="0"]');
  if (document.hasFocus() && !document.querySelector('dialog[open]')) place?.focus({ preventScroll: true });
}

/** «Дальше» stays under the pointer from card to card, and from one lesson to the next. */
let lastClickAt = -Infinity;

function isSecondClick({ detail, timeStamp }: MouseEvent): boolean {
  // The keyboard clicks with no count.
  if (detail === 0) return false;
  if (timeStamp - lastClickAt < DOUBLE_PRESS_MS) return true;
  lastClickAt = timeStamp;
  return false;
}

/** The way back: a page, or else to the start of the task. */
function backButton<T extends PuzzleTypes, Marks>(run: LessonRun<T, Marks>): unknown {
  const state = run.state.value;
  return iconButton('page' in state && state.page > 0
    ? { icon: 'undo', label: words().back, onClick: run.previousPage }
    : { icon: 'again', label: words().again, onClick: run.retry });
}

function nextLabel<T extends PuzzleTypes, Marks>(run: LessonRun<T, Marks>): string {
  const state = run.state.value;
  if (state.name === 'failed') return kitText.value.retry;
  if (state.name === 'wrong') return words().tryAgain;
  const closesAnswer = state.name === 'showing' && state.page === state.pages.value.length - 1;
  return closesAnswer ? words().understood : words().next;
}

function answerButton<T extends PuzzleTypes, Marks>(run: LessonRun<T, Marks>): unknown {
  const disabled = !['solving', 'wrong'].includes(run.state.value.name);
  return iconButton({
    icon: 'bulb', label: puzzleText.value.hint, disabled, onClick: run.showAnswer,
  });
}

export function enterLesson<T extends PuzzleTypes, Marks>(
  puzzle: Puzzle<T>,
  name: 'lesson' | 'drill',
  lesson: Lesson<T, Marks>,
  options: LessonOptions<T, Marks>,
): void {
  const {
    stage, currentGame, rules, page,
  } = puzzle;
  const run = createLessonRun(rules, lesson, currentGame.deal.peek(), options.place);
  const isFinished = computed(() => run.state.value.name === 'finished');
  // A single task needs no finish of its own.
  const isAtEnd = (): boolean => isFinished.value || (lesson.taskCount === 1 && run.passed.value);
  const finish = () => ({
    title: name === 'lesson' ? words().lessonDone : words().drillDone,
    says: lesson.summary?.(),
    after: options.after ?? {
      label: () => (stage.bookmarks.value.length > 0 ? words().toReview : words().toGame),
      run: stage.back,
    },
    ...options.finish?.(),
  });
  const isSlip = (): boolean => 'verdict' in run.state.value && run.state.value.verdict.isSlip === true;
  const canGoOn = (): boolean => !['loading', 'solving'].includes(run.state.value.name);
  const goOn = (): void => (isAtEnd() ? finish().after.run() : run.next());

  const tool: typeof iconButton = (control) => (
    page.viewport.layout.value === 'wide' ? button(control) : iconButton(control)
  );
  // After a wrong move, Enter stays the board's.
  const takesEnter = computed(() => canGoOn() && run.state.value.name !== 'wrong');

  /** Two buttons, so that the second half of a double tap on one never lands on the other. */
  function mainButton(help: Button | undefined): unknown {
    if (help && !canGoOn()) return html`${button({ ...help, look: 'lesson-help' })}`;
    return button({
      label: isAtEnd() ? finish().after.label() : nextLabel(run),
      look: 'accent go-on',
      disabled: !canGoOn(),
      onClick: (click) => isSecondClick(click) || goOn(),
    });
  }

  function otherButtons(own: LessonParts): unknown {
    if (!isAtEnd()) {
      return [backButton(run), lesson.hasAnswers ? answerButton(run) : nothing, own.actions?.()];
    }
    const { other } = finish();
    return [
      isFinished.value ? nothing : backButton(run),
      other && button({ label: other.label(), look: 'lesson-other', onClick: other.run }),
    ];
  }

  batch(() => {
    // A lesson or a drill takes the place of another, and covers a review.
    stage.closeMode(stage.mode.peek().name === 'review');
    const own = options.present(run);
    // A tap leaves the focus on the board, where a cell that is a button would keep Enter.
    window.addEventListener('keydown', (event) => {
      const isOnBoard = event.target instanceof Element && event.target.closest('.stage');
      if (!isOnBoard || event.key !== 'Enter' || event.repeat || !takesEnter.peek()) return;
      event.preventDefault();
      goOn();
    }, { signal: run.closed, capture: true });
    const stops = [
      run.passed.subscribe((passed) => passed && options.onPassed?.()),
      // On each card, as a button that turned it may have the focus.
      computed(() => takesEnter.value && run.state.value)
        .subscribe((card) => queueMicrotask(() => passFocus(card !== false))),
      isFinished.subscribe((finished) => {
        if (finished) celebrate(document.querySelector('.stage') ?? document.body, page.viewport);
      }),
    ];
    stage.enter({
      name,
      session: run.session,
      play: run.play,
      bookmark() {
        const place = run.place();
        return {
          reopen: () => enterLesson(puzzle, name, lesson, { ...options, place }),
          saved: () => ({ name, data: options.data ?? null, place }),
        };
      },
      onLeave() {
        stops.forEach((stop) => stop());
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
            ${isSchoolOnly(page) ? nothing : tool({ icon: 'close', label: words().leave, onClick: stage.back })}
          </div>`,
        card: () => (isFinished.value ? finishCard(run.earlier.value, finish().title, finish().says) : html`
          <div class="card lesson ${run.state.value.name} ${isSlip() ? 'slip' : ''}">
            <p role="status" aria-atomic="false">${sentence(run, own)}</p>
          </div>`),
        cardName: () => 'lesson',
        actions: () => html`${otherButtons(own)}${mainButton(own.help?.())}`,
        keys: () => ({
          ...own.keys,
          Enter: () => takesEnter.peek() && goOn(),
          Backspace: () => 'page' in run.state.peek() && run.previousPage(),
          ...lesson.hasAnswers && { KeyH: run[run.state.peek().name === 'showing' ? 'next' : 'showAnswer'] },
        }),
      },
    });
  });
}
