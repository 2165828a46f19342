// The task that opens a lesson, in words and marks: one tap, and then the pages that explain it.
import type { LessonPage } from '@igroteka/puzzle-kit/model/lesson';
import { inputKind } from '@igroteka/puzzle-kit/ui/lesson';
import { parseScene } from '../../formats/scene.ts';
import { neighbours, type Size } from '../../rules/grid.ts';
import { chancesOf } from '../../solver/school/exercise.ts';
import { type LessonScene, positionOf } from '../../solver/school/scene.ts';
import { startOf } from '../../state/school/exercises.ts';
import {
  type CardMarks, cellOf, SHOWN_TASKS, type ShownName, type ShownTask,
} from '../../state/school/shown-tasks.ts';
import { moreText } from '../../text/index.ts';
import type { NotedCell } from '../board/cells.ts';
import { supposed } from '../coach/chain.ts';
import { clueNotes, marked } from '../coach/pages.ts';
import { chanceNote } from '../coach/topics.ts';
import type { LessonMarks, MineTask } from './tasks.ts';

export const nearNotes = (size: Size, cell: number): NotedCell[] => (
  marked(neighbours(size, cell), { mark: 'near', label: moreText.value.coach.notes.near })
);

function notesOf(scene: LessonScene, card: CardMarks): LessonMarks {
  const { notes } = moreText.value.coach;
  const cells = (mark: keyof CardMarks): number[] => (
    card[mark]?.map((place) => cellOf(scene.width, place)) ?? []
  );
  const chance = card.odds ? chancesOf(positionOf(scene)) : [];
  return [
    ...cells('around').flatMap((cell) => nearNotes(scene, cell)),
    ...cells('odds').map((cell): NotedCell => (
      [cell, { ...chanceNote(cell, chance[cell], false)[1], mark: undefined }]
    )),
    ...clueNotes({ clues: cells('clue'), shared: cells('shared') }),
    ...marked(cells('clash'), { mark: 'clash', label: notes.clash }),
    ...marked(cells('cleared'), { mark: 'cleared', text: '✓', label: notes.ifSafe }),
    ...cells('ifMine').map((cell) => supposed(cell, true)),
    ...marked(cells('known'), { mark: 'known', label: notes.mine }),
    ...marked(cells('mine'), { mark: 'mine', text: '', label: notes.mine }),
    ...marked(cells('safe'), { mark: 'safe', label: notes.safe }),
  ];
}

export function shownTask(name: ShownName): MineTask | undefined {
  const { move, cards, ...task }: ShownTask = SHOWN_TASKS[name];
  const scene = parseScene(task.scene);
  if (!scene) return undefined;
  const targets = task.targets.map((place) => cellOf(scene.width, place));
  const words = () => moreText.value.school;
  const page = (index: number): LessonPage<LessonMarks> => (
    { says: words().shown[name][index], marks: notesOf(scene, cards[index]) }
  );
  const wrongTool = () => words()[move === 'flag' ? 'useFlag' : 'useDig'];

  return {
    start: startOf(scene),
    isGuided: true,
    isFlagging: move === 'flag',
    prompt: () => page(0).says,
    marks: () => page(0).marks,
    answer: () => [page(0)],
    explanation: () => [
      ...[...cards.keys()].slice(2).map(page),
      ...name === 'number' ? [{ says: words().howToFlag[inputKind()], marks: [] }] : [],
    ],
    judge({ event: { kind, value } }) {
      const isTarget = targets.includes(value);
      if (isTarget && kind === move) {
        return { right: true, says: () => page(1).says, marks: page(1).marks };
      }
      return { right: false, isSlip: true, says: isTarget ? wrongTool : () => words().followMarks };
    },
  };
}
