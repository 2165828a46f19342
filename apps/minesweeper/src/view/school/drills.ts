// «Работа над ошибками»: its row in the school's list, and a round of drills.
import type { LessonPlace } from '@igroteka/puzzle-kit/model/lesson';
import { enterLesson } from '@igroteka/puzzle-kit/ui/lesson';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { html, nothing } from 'lit-html';
import { formatScene } from '../../formats/scene.ts';
import type { DrillScene } from '../../solver/school/drill.ts';
import { TRANSPOSED } from '../../solver/school/scene.ts';
import type { DrillSlot } from '../../state/school/drill-slot.ts';
import {
  createRound, dueAt, exerciseOf, noteAnswer, type PosedDrill, readDrills, unretired,
} from '../../state/school/drills.ts';
import { collectLoss, collectMistakes } from '../../state/school/mistakes.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { marked } from '../coach/pages.ts';
import { presentLesson } from './present.ts';
import { type MineTask, taskOf } from './tasks.ts';

const HOUR = 3_600_000;

const countDue = (slot: DrillSlot): number => dueAt(readDrills(slot).drills, Date.now()).length;

function drillTask({ drillSlot, board }: App, posed: PosedDrill): MineTask | undefined {
  const exercise = exerciseOf(posed);
  if (!exercise) return undefined;
  const words = () => moreText.value.school;
  const { blast } = posed;
  return {
    ...taskOf(exercise, board.field.camera.upright, () => (
      words().drillSolved(moreText.value.ideas[exercise.idea])
    )),
    prompt: () => `${blast === undefined ? words().fromYourGame : words().fromThisLoss} ${words().goals.open}`,
    marks: () => marked(blast === undefined ? [] : [blast], { mark: 'last', label: moreText.value.coach.notes.blast }),
    onTried: (isClean) => noteAnswer(drillSlot, posed, isClean),
  };
}

export function enterDrills(
  app: App,
  showList: () => void,
  given?: PosedDrill[],
  place?: LessonPlace,
): void {
  const round = given ?? createRound(app.drillSlot);
  if (round.length === 0) return;
  const more = {
    label: () => moreText.value.school.moreDrills, run: () => enterDrills(app, showList),
  };
  enterLesson(app, 'drill', {
    id: 'drills',
    title: () => moreText.value.school.drills,
    taskCount: round.length,
    hasAnswers: true,
    task: (index) => drillTask(app, round[index]),
  }, {
    present: (run) => presentLesson(app, run),
    showList,
    place,
    data: round,
    finish: () => (countDue(app.drillSlot) > 0 ? { other: more } : {}),
  });
}

/** Poses the mistake that lost the current game, the way up that the player saw it. */
export async function practiseLoss(app: App, showList: () => void, { scene, cell }: DrillScene) {
  const { currentGame, stage, board } = app;
  const [lost, mode] = [currentGame.result.peek(), stage.mode.peek()];
  // The drill joins the schedule first, so that its answer counts.
  await collectLoss(app);
  if (currentGame.result.peek() !== lost || stage.mode.peek() !== mode) return;
  // A crop that is wider than it is high is stood upright by the camera, as its game was.
  const { width, height } = scene;
  const swaps = board.field.camera.upright.peek() && width === height;
  enterDrills(app, showList, [{
    scene: formatScene(scene),
    turn: swaps ? TRANSPOSED : 0,
    blast: swaps ? (cell % width) * width + Math.floor(cell / width) : cell,
  }]);
}

function captionOf(drillSlot: DrillSlot): string {
  const words = moreText.value.school;
  const drills = unretired(readDrills(drillSlot).drills);
  if (drills.length === 0) return words.drillsNone;
  if (countDue(drillSlot) > 0) return words.drillsDue(countDue(drillSlot));
  const next = Math.min(...drills.map(({ due }) => due));
  return next - Date.now() < HOUR ? words.drillsSoon : words.drillsLater(formatDate(next));
}

export function createDrillsRow(app: App, showList: () => void): (close: () => void) => unknown {
  void collectMistakes(app);
  return (close) => {
    const isDue = countDue(app.drillSlot) > 0;
    const start = (): void => {
      close();
      enterDrills(app, showList);
    };
    return html`<div class="menu drills">
      <button type="button" aria-disabled=${isDue ? nothing : 'true'} @click=${isDue ? start : nothing}>
        ${icon('again')}
        <span>${moreText.value.school.drills} <small>${captionOf(app.drillSlot)}</small></span>
        ${isDue ? icon('right') : nothing}
      </button>
    </div>`;
  };
}
