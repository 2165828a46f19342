// The curriculum in words.
import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import type { Lesson } from '@igroteka/puzzle-kit/model/lesson';
import type { SlidingTypes } from '../../rules/game.ts';
import { CURRICULUM, type Topic } from '../../state/curriculum.ts';
import { exerciseTask, type Brief } from '../../state/tutor.ts';
import { lessonText } from '../../text/lessons.ts';

export function methodLesson(id: Topic): Lesson<SlidingTypes, Brief> {
  const assignments = CURRICULUM[id];
  const words = () => lessonText.value.method[id];
  return {
    id,
    title: () => words().title,
    taskCount: assignments.length,
    task(index) {
      const [guidance, generate] = assignments[index];
      const exercise = generate(createRandom(freshId()));
      const pages = (): string[] => words().tasks[index];
      return exerciseTask(exercise, guidance, {
        // With no goal to follow, the task's one sentence stays on the card.
        pages: guidance === 'watching' ? undefined : pages,
        prompt: () => pages()[0],
        verdict: (moves) => `${lessonText.value.done(moves, exercise.par)} ${words().rule}`,
      });
    },
  };
}
