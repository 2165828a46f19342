// «Работа над ошибками»: its row in the school's list, and a round of drills.
import { enterLesson } from '@igroteka/puzzle-kit/ui/lesson';
import { icon } from '@igroteka/ui-kit/controls/icons';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { notify } from '@igroteka/ui-kit/page/notices';
import { html, nothing } from 'lit-html';
import { type PosedDrill, poseRound } from '../../state/school/drills.ts';
import { collectLoss, collectMistakes } from '../../state/school/mistakes.ts';
import { dueAt } from '../../state/school/schedule.ts';
import { ideaText } from '../../text/ideas.ts';
import { lessonText } from '../../text/school.ts';
import type { App } from '../app.ts';
import { present } from './present.ts';
import { type MineTask, taskOf } from './tasks.ts';

const HOUR = 3_600_000;

const countDue = ({ drillBook }: App): number => dueAt(drillBook.value.drills, Date.now()).length;

function drillTask({ exercise, onTried }: PosedDrill): MineTask {
  const task = taskOf(exercise, () => lessonText.value.drillSolved(ideaText.value[exercise.idea]));
  return { ...task, onTried, prompt: (game) => `${lessonText.value.fromYourGame} ${task.prompt(game)}` };
}

function enterDrills(app: App, showList: () => void): void {
  const round = poseRound(app.drillBook);
  if (round.length === 0) {
    notify(() => lessonText.value.noDrill, { key: 'drill', brief: true });
    return;
  }
  const more = { label: () => lessonText.value.moreDrills, run: () => enterDrills(app, showList) };
  enterLesson(app, 'drill', {
    id: 'drills',
    title: () => lessonText.value.drills,
    taskCount: round.length,
    hasAnswers: true,
    task: (index) => drillTask(round[index]),
  }, {
    present: (run) => present(app, run),
    showList,
    after: countDue(app) > round.length ? more : undefined,
  });
}

/** The round begins with the mistake that lost the current game. */
export async function drillLoss(app: App, showList: () => void): Promise<void> {
  const { session, stage } = app;
  const [lost, mode] = [session.result.peek(), stage.mode.peek()];
  await collectLoss(app);
  if (session.result.peek() === lost && stage.mode.peek() === mode) enterDrills(app, showList);
}

function captionOf(app: App): string {
  const words = lessonText.value;
  const { drills } = app.drillBook.value;
  if (drills.length === 0) return words.drillsNone;
  if (countDue(app) > 0) return words.drillsDue(countDue(app));
  const next = Math.min(...drills.map(({ due }) => due));
  return next - Date.now() < HOUR ? words.drillsSoon : words.drillsLater(formatDate(next));
}

export function createDrillsRow(app: App, showList: () => void): (close: () => void) => unknown {
  void collectMistakes(app);
  return (close) => {
    const isDue = countDue(app) > 0;
    const start = (): void => {
      close();
      enterDrills(app, showList);
    };
    return html`<div class="menu drills">
      <button type="button" aria-disabled=${isDue ? nothing : 'true'} @click=${isDue ? start : nothing}>
        ${icon('again')}
        <span>${lessonText.value.drills} <small>${captionOf(app)}</small></span>
        ${isDue ? icon('right') : nothing}
      </button>
    </div>`;
  };
}
