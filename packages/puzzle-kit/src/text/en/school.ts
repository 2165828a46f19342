import type ru from '../ru/school.ts';

export default {
  lessons: 'All lessons',
  progress: (passed, count) => `Lessons done: ${passed} of ${count}`,
  passed: 'done',
  task: (number, count) => `Task ${number} of ${count}`,
  loading: 'Preparing the task…',
  failed: 'The task could not be prepared.',
  next: 'Next',
  back: 'Back',
  tryAgain: 'Try again',
  nextLesson: 'Next lesson',
  toGame: 'To the game',
  again: 'Start over',
  leave: 'Close lesson',
} satisfies typeof ru;
