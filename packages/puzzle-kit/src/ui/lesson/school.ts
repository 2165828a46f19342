// A puzzle's lessons in order. Any of them can be opened.
import { progressBar } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import type { Lesson, LessonPlace } from '../../model/lesson.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { School } from '../features.ts';
import type { Puzzle } from '../puzzle.ts';
import { enterLesson, isSchoolOnly, type LessonOptions } from './lesson.ts';

export interface ResumableSchool extends School {
  enter: (id?: string, place?: LessonPlace) => void;
}

const words = () => puzzleMoreText.value.school;

export function createSchool<T extends PuzzleTypes, Marks>(
  puzzle: Puzzle<T>,
  lessons: readonly Lesson<T, Marks>[],
  present: LessonOptions<T, Marks>['present'],
  /** The puzzle's own part of the list, above the lessons. It is made anew for each opening. */
  createMore?: () => (close: () => void) => unknown,
): ResumableSchool {
  const { schoolRecord: record, stage } = puzzle;
  const isHeld = isSchoolOnly(puzzle.page);
  const isPassed = ({ id }: { id: string }): boolean => record.value.passed.includes(id);

  const school: ResumableSchool = {
    status() {
      const next = lessons.findIndex((lesson) => !isPassed(lesson));
      return next < 0 ? words().completed : words().lessonOf(next + 1, lessons.length);
    },
    enter(id, place) {
      const lesson = lessons.find((each) => (id ? each.id === id : !isPassed(each))) ?? lessons[0];
      const isLastToPass = lessons.every((each) => isPassed(each) === (each !== lesson));
      record.set({ offered: true });

      function finish() {
        const following = lessons.at(lessons.indexOf(lesson) + 1)
          ?? lessons.find((each) => !isPassed(each));
        const next = isLastToPass ? undefined : following;
        const { game } = next ? lesson : lessons.findLast((each) => each.game) ?? lesson;
        const play = game && !isHeld ? { label: game.label, run: game.start } : undefined;
        if (next) {
          const after = { label: () => words().nextLesson, run: () => school.enter(next.id) };
          return { after, other: play };
        }
        const after = isHeld ? { label: () => words().lessons, run: school.showList } : play;
        return { title: words().schoolDone, says: words().allLearnt, ...after && { after } };
      }

      enterLesson(puzzle, 'lesson', lesson, {
        present,
        place,
        finish,
        data: lesson.id,
        showList: school.showList,
        onPassed() {
          if (!isPassed(lesson)) record.set({ passed: [...record.value.passed, lesson.id] });
        },
      });
    },
    showList() {
      const more = createMore?.();
      openDialog({
        title: () => puzzleText.value.school,
        body(close) {
          const passed = lessons.filter(isPassed).length;
          return html`
            <small>${words().progress(passed, lessons.length)}</small>
            ${progressBar(words().progress(passed, lessons.length), passed / lessons.length)}
            ${more?.(close)}
            <div class="menu lessons">${lessons.map((lesson, index) => html`
              <button type="button" @click=${() => { close(); school.enter(lesson.id); }}>
                <b class="lesson-number ${isPassed(lesson) ? 'passed' : ''}" aria-hidden="true">${isPassed(lesson) ? icon('check') : index + 1}</b>
                <span>${lesson.title()}${isPassed(lesson) ? html`<span class="unseen">, ${words().passed}</span>` : nothing}</span>
                ${icon('right')}
              </button>`)}
            </div>`;
        },
      });
    },
  };
  if (isHeld) {
    // A key or a finished drill can still end a lesson. The school then opens again.
    let hasEntered = false;
    stage.mode.subscribe(({ name }) => {
      hasEntered ||= name === 'lesson';
      queueMicrotask(() => hasEntered && stage.mode.peek().name === 'play' && school.enter());
    });
  }
  return school;
}
