// A puzzle's lessons in order. Any of them can be opened.
import { progressBar } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { html, nothing } from 'lit-html';
import type { Lesson } from '../../model/lesson.ts';
import type { PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText, puzzleText } from '../../text/index.ts';
import type { School } from '../features.ts';
import type { Puzzle } from '../puzzle.ts';
import { enterLesson, type LessonOptions } from './lesson.ts';

export function createSchool<T extends PuzzleTypes, Marks>(
  puzzle: Puzzle<T>,
  lessons: readonly Lesson<T, Marks>[],
  present: LessonOptions<T, Marks>['present'],
  /** The puzzle's own part of the list, above the lessons. It is made anew for each opening. */
  createMore?: () => (close: () => void) => unknown,
): School {
  const { schoolRecord: record } = puzzle;
  const isPassed = ({ id }: { id: string }): boolean => record.value.passed.includes(id);

  const school: School = {
    enter(id) {
      const lesson = lessons.find((each) => (id ? each.id === id : !isPassed(each))) ?? lessons[0];
      const next = lessons.at(lessons.indexOf(lesson) + 1);
      record.set({ offered: true });
      enterLesson(puzzle, 'lesson', lesson, {
        present,
        showList: school.showList,
        after: next && {
          label: () => puzzleMoreText.value.school.nextLesson, run: () => school.enter(next.id),
        },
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
          const words = puzzleMoreText.value.school;
          const passed = lessons.filter(isPassed).length;
          return html`
            <small>${words.progress(passed, lessons.length)}</small>
            ${progressBar(words.progress(passed, lessons.length), passed / lessons.length)}
            ${more?.(close)}
            <div class="menu lessons">${lessons.map((lesson, index) => html`
              <button type="button" @click=${() => { close(); school.enter(lesson.id); }}>
                <b class="lesson-number ${isPassed(lesson) ? 'passed' : ''}" aria-hidden="true">${isPassed(lesson) ? icon('check') : index + 1}</b>
                <span>${lesson.title()}${isPassed(lesson) ? html`<span class="unseen">, ${words.passed}</span>` : nothing}</span>
                ${icon('right')}
              </button>`)}
            </div>`;
        },
      });
    },
  };
  return school;
}
