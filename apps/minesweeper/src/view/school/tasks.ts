// An exercise in words and marks: a task, as puzzle-kit's lessons take it.
import type { LessonPage, LessonTask, TaskVerdict } from '@igroteka/puzzle-kit/model/lesson';
import { fold } from '@igroteka/puzzle-kit/model/log';
import {
  FLAG, type MineGame, minesLeft, type MineTypes, rules,
} from '../../rules/game.ts';
import { chancesOf, EQUAL_RISK, type Exercise } from '../../solver/school/exercise.ts';
import type { Idea } from '../../solver/school/ideas.ts';
import { type LessonScene, positionOf } from '../../solver/school/scene.ts';
import {
  type ExerciseOutcome, newFlags, outcomeOf, startOf,
} from '../../state/school/exercises.ts';
import { moreText } from '../../text/index.ts';
import type { NotedCell } from '../board/cells.ts';
import { supposed } from '../coach/chain.ts';
import { formatChance } from '../coach/odds.ts';
import { marked } from '../coach/pages.ts';
import { chanceNote, proofOf } from '../coach/topics.ts';

export type LessonMarks = readonly NotedCell[];
export type MineTask = LessonTask<MineTypes, LessonMarks>;
type SchoolWords = typeof moreText.value.school;

const pointerKind = (): 'touch' | 'mouse' => (window.matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');

function promptOf({ idea, scene, goal }: Exercise, game: MineGame): string {
  const words = moreText.value.school;
  if (goal.act !== 'flag') {
    const counter = `${words.mines(minesLeft(game))}.`;
    const reminders: Partial<Record<Idea, string>> = {
      flags: goal.act === 'clear' ? words.howToOpen[pointerKind()] : '', count: counter, odds: counter,
    };
    return `${words.goals[goal.act]} ${reminders[idea] ?? ''}`;
  }
  const left = goal.count - newFlags(scene, game).length;
  return left < goal.count ? words.flagMore(left) : `${words.flag(left)} ${words.howToFlag[pointerKind()]}.`;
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
  return { says: moreText.value.school.oddsShown, marks };
}

function answerOf(exercise: Exercise): LessonPage<LessonMarks>[] {
  const game = fold(rules, startOf(exercise.scene));
  if (!game || exercise.goal.act === 'guess') return [oddsPage(exercise.scene)];
  return proofOf(game, exercise).map(({ body, notes = [] }) => ({ says: body, marks: notes }));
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
        return isFlag ? words.isSafe : words.isMine(words.howToFlag[pointerKind()]);
      }, [...marked(mines, { mark: 'known', label: moreText.value.coach.notes.ifMine }), supposed(cell, !isFlag)]);
    }
  }
}

export function taskOf(
  exercise: Exercise,
  praise = (): string => moreText.value.school.solved[exercise.goal.act],
) {
  return {
    start: startOf(exercise.scene),
    prompt: (game) => promptOf(exercise, game),
    answer: () => answerOf(exercise),
    judge(played) {
      const outcome = outcomeOf(exercise, played);
      if (outcome?.kind === 'solved') return { right: true, says: praise, marks: [] };
      return outcome && wrongVerdict(outcome, played.before);
    },
  } satisfies MineTask;
}

/** The idea, the answer page by page, and then the player makes the move that it has shown. */
export function workedCase(exercise: Exercise): MineTask {
  const task = taskOf(exercise);
  const shown = (): LessonMarks => {
    const pages = task.answer();
    return (exercise.chain ? pages.slice(-1) : pages).flatMap(({ marks }) => marks);
  };
  const clues = (): LessonMarks => shown().filter(([, { mark }]) => mark === 'clue' || mark === 'second-clue');
  return {
    ...task,
    explanation: () => [
      ...moreText.value.school.ideas[exercise.idea].map((says) => ({ says, marks: clues() })),
      ...task.answer(),
    ],
    prompt: (game) => (newFlags(exercise.scene, game).length > 0
      ? task.prompt(game) : `${moreText.value.school.yourTurn} ${task.prompt(game)}`),
    marks: () => shown().filter(([, { mark = '' }]) => ['mine', 'safe', 'guess', 'clue'].includes(mark)),
  };
}
