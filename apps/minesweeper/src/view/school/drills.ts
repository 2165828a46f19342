// «Работа над ошибками»: its row in the school's list, and a round of drills.
import { enterLesson } from '@igroteka/puzzle-kit/ui/lesson';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { notify } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import type { DrillSlot } from '../../state/school/drill-slot.ts';
import {
  createRound, dueAt, type RoundDrill, readDrills, unretired,
} from '../../state/school/drills.ts';
import { collectLoss, collectMistakes } from '../../state/school/mistakes.ts';
import { moreText } from '../../text/index.ts';
import type { App } from '../app.ts';
import { presentLesson } from './present.ts';
import { type MineTask, taskOf } from './tasks.ts';

const HOUR = 3_600_000;

const countDue = (slot: DrillSlot): number => dueAt(readDrills(slot).drills, Date.now()).length;

function drillTask({ exercise, onTried }: RoundDrill): MineTask {
  const praise = () => moreText.value.school.drillSolved(moreText.value.ideas[exercise.idea]);
  const task = taskOf(exercise, praise);
  return { ...task, onTried, prompt: (game) => `${moreText.value.school.fromYourGame} ${task.prompt(game)}` };
}

function enterDrills(app: App, showList: () => void): void {
  const round = createRound(app.drillSlot);
  if (round.length === 0) {
    notify(() => moreText.value.school.noDrill, { key: 'drill', brief: true });
    return;
  }
  const more = {
    label: () => moreText.value.school.moreDrills, run: () => enterDrills(app, showList),
  };
  enterLesson(app, 'drill', {
    id: 'drills',
    title: () => moreText.value.school.drills,
    taskCount: round.length,
    hasAnswers: true,
    task: (index) => drillTask(round[index]),
  }, {
    present: (run) => presentLesson(app, run),
    showList,
    after: countDue(app.drillSlot) > round.length ? more : undefined,
  });
}

/** The round begins with the mistake that lost the current game. */
export async function practiseLoss(app: App, showList: () => void): Promise<void> {
  const { currentGame, stage } = app;
  const [lost, mode] = [currentGame.result.peek(), stage.mode.peek()];
  await collectLoss(app);
  if (currentGame.result.peek() === lost && stage.mode.peek() === mode) enterDrills(app, showList);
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
