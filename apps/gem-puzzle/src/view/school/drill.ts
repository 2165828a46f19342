// A stage of a reviewed game, played again from the position where it began.
import { showReview } from '@igroteka/puzzle-kit/ui/depth';
import { enterLesson } from '@igroteka/puzzle-kit/ui/lesson';
import type { PlayedStage } from '../../analysis/stages.ts';
import type { Log } from '../../rules/game.ts';
import { exerciseOf } from '../../solver/method/exercises.ts';
import { exerciseTask } from '../../state/tutor.ts';
import { lessonText } from '../../text/lessons.ts';
import type { App } from '../app.ts';
import { presentRun } from './present.ts';

export function enterDrill(app: App, log: Log, played: PlayedStage): void {
  const words = () => lessonText.value.drill;
  const task = exerciseTask(exerciseOf(played.tiles, played.upTo), 'watching', {
    prompt: () => words().prompt(played.stage.tiles, played.moves),
    verdict: (moves) => `${lessonText.value.done(moves, played.par)} ${words().before(played.moves)}`,
  });
  enterLesson(app, 'drill', {
    id: 'drill', title: () => words().title, taskCount: 1, task: () => task,
  }, {
    present: (run) => presentRun(app, run),
    after: { label: () => words().toReview, run: () => showReview(app, log) },
  });
}
