// An exercise in words and marks: a task, as puzzle-kit's lessons take it.
import type { LessonPage, LessonTask, TaskVerdict } from '@igroteka/puzzle-kit/model/lesson';
import type { ReadonlySignal } from '@preact/signals-core';
import {
  FLAG, type MineGame, minesLeft, type MineTypes,
} from '../../rules/game.ts';
import { chancesOf, EQUAL_RISK, type Exercise } from '../../solver/school/exercise.ts';
import { type LessonScene, positionOf, safeLeft } from '../../solver/school/scene.ts';
import {
  answerNow, type ExerciseOutcome, newFlags, outcomeOf, sceneNow, startOf,
} from '../../state/school/exercises.ts';
import { moreText } from '../../text/index.ts';
import type { NotedCell } from '../board/cells.ts';
import { supposed } from '../coach/chain.ts';
import { formatChance } from '../coach/odds.ts';
import { marked, type SeenGame } from '../coach/pages.ts';
import { chanceNote, proofOf } from '../coach/topics.ts';

export type LessonMarks = readonly NotedCell[];
/** A task starts with the tool that it needs. */
export type MineTask = LessonTask<MineTypes, LessonMarks> & { isFlagging?: boolean };
type SchoolWords = typeof moreText.value.school;

function promptOf({ idea, scene, goal }: Exercise, game: MineGame): string {
  const words = moreText.value.school;
  const counter = idea === 'count' || idea === 'odds' ? `${words.mines(minesLeft(game))}.` : '';
  const asking = (task: string): string => [counter, task, words.lessons[idea].tip].filter(Boolean).join(' ');
  if (goal.act === 'flag') {
    const left = goal.count - newFlags(scene, game).length;
    return left < goal.count ? words.flagMore(left) : asking(words.flag(left));
  }
  const left = safeLeft(sceneNow(scene, game));
  return left < safeLeft(scene) ? words.openMore(left) : asking(words.goals[goal.act]);
}

function oddsPage(scene: LessonScene): LessonPage<LessonMarks> {
  const chance = chancesOf(positionOf(scene));
  const cells = [...chance.keys()].filter((cell) => chance[cell] % 1 > 0);
  const least = Math.min(...cells.map((cell) => chance[cell]));
  // The best cell comes last, where the keyboard's cursor goes.
  const marks = cells.sort((a, b) => chance[b] - chance[a]).map((cell): NotedCell => {
    const isBest = chance[cell] < least + EQUAL_RISK;
    const [, note] = chanceNote(cell, chance[cell], isBest);
    return [cell, isBest ? note : { ...note, mark: undefined }];
  });
  return { says: moreText.value.school.oddsShown(formatChance(least)), marks };
}

function answerOf(exercise: Exercise, game: SeenGame): LessonPage<LessonMarks>[] {
  if (exercise.goal.act === 'guess') return [oddsPage(sceneNow(exercise.scene, game))];
  return proofOf(game, answerNow(exercise, game))
    .map(({ body, notes = [] }) => ({ says: body, marks: notes }));
}

function wrongVerdict(outcome: Exclude<ExerciseOutcome, { kind: 'solved' }>, game: MineGame): TaskVerdict<LessonMarks> {
  const wrong = (says: (words: SchoolWords) => string, marks: LessonMarks = []) => (
    { right: false, says: () => says(moreText.value.school), marks }
  );
  switch (outcome.kind) {
    case 'unchorded':
    case 'unready':
    case 'unflagged': return { ...wrong((words) => words[outcome.kind]), isSlip: true };
    case 'risky': return wrong(
      (words) => words.risky(formatChance(outcome.chance), formatChance(outcome.least)),
      [chanceNote(outcome.cell, outcome.chance, false)],
    );
    case 'unproved': {
      const { layout, cell, isFlag } = outcome;
      const mines = [...layout.keys()].filter((each) => layout[each] && game.cells[each] !== FLAG);
      return wrong((words) => {
        if (!outcome.isSurelyWrong) return isFlag ? words.mayBeSafe : words.mayBeMine;
        return isFlag ? words.isSafe : words.isMine;
      }, [...marked(mines, { mark: 'known', label: moreText.value.coach.notes.ifMine }), supposed(cell, !isFlag)]);
    }
  }
}

export function taskOf(
  exercise: Exercise,
  isUpright: ReadonlySignal<boolean>,
  says = (): string => moreText.value.school.solved[exercise.goal.act],
): MineTask {
  return {
    start: startOf(exercise.scene),
    isFlagging: exercise.goal.act === 'flag',
    prompt: (game) => promptOf(exercise, game),
    answer: (game) => answerOf(exercise, { ...game, isUpright: isUpright.value }),
    judge(played) {
      const outcome = outcomeOf(exercise, played);
      if (outcome?.kind === 'solved') return { right: true, says, marks: [] };
      return outcome && wrongVerdict(outcome, played.before);
    },
  };
}
