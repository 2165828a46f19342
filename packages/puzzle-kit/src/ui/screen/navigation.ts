// The ways from the play screen to the lazy features: the menu, the cup, and the strip that leads
// to the daily board and the school.
import { iconButton } from '@igroteka/ui-kit/controls';
import { icon } from '@igroteka/ui-kit/controls/icons';
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { html } from 'lit-html';
import type { StageStatus } from '../../model/stage.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleFeatures } from '../features.ts';
import type { PuzzleStatus } from '../puzzle.ts';

const dailyItem = ({ dialogs }: PuzzleFeatures): MenuItem => ({
  icon: 'calendar', label: puzzleText.value.daily, run: () => dialogs.use(({ showDaily }) => showDaily()),
});

const schoolItem = ({ study }: PuzzleFeatures, isFirstVisit = false): MenuItem => ({
  icon: 'book',
  label: puzzleText.value.school,
  run: () => study.use(({ school }) => (isFirstVisit ? school.enter() : school.showList())),
});

/** With the backup, which ui-kit adds, there are seven entries. */
export function menuItems(stage: StageStatus, features: PuzzleFeatures): MenuItem[] {
  const { dialogs, importExport } = features;
  const words = puzzleText.value;
  const under = (group: string, items: MenuItem[]) => items.map((item) => ({ ...item, group }));
  const share: MenuItem = {
    icon: 'share', label: words.share, run: () => importExport.use(({ showShare }) => showShare()),
  };
  // A lesson's task is no game to share, and while it is being made the board holds a placeholder.
  const isTask = ['lesson', 'drill'].includes(stage.mode.value.name);
  return [
    ...under(words.groups.play, [dailyItem(features), schoolItem(features)]),
    ...under(words.groups.game, [
      ...isTask ? [] : [share],
      { icon: 'open', label: words.open, run: () => importExport.use(({ showImport }) => showImport()) },
    ]),
    ...under(words.groups.other, [
      { icon: 'sliders', label: words.settings, run: () => dialogs.use(({ showSettings }) => showSettings()) },
      { icon: 'bulb', label: words.help, run: () => dialogs.use(({ showHelp }) => showHelp()) },
    ]),
  ];
}

export const recordsButton = ({ dialogs }: PuzzleFeatures): unknown => iconButton({
  icon: 'cup', label: puzzleText.value.records, look: 'records', onClick: () => dialogs.use(({ showRecords }) => showRecords()),
});

/** The second line comes with its feature, and has its room before that. */
const stripButton = (item: MenuItem, status?: string): unknown => html`
  <button type="button" class="button" @click=${item.run}
  >${icon(item.icon)}<span>${item.label} <small>${status}</small></span></button>`;

export function createStrip(
  { schoolRecord, currentGame }: Pick<PuzzleStatus, 'schoolRecord' | 'currentGame'>,
  features: PuzzleFeatures,
): View {
  // «Школа» opens the first lesson at once, until the player takes it or ends a game without it.
  currentGame.result.subscribe((result) => {
    if (result && !schoolRecord.value.offered) schoolRecord.set({ offered: true });
  });

  return () => html`
    <div class="strip">
      ${stripButton(dailyItem(features), features.dialogs.value?.dailyStatus())}
      ${stripButton(schoolItem(features, !schoolRecord.value.offered), features.study.value?.school.status())}
    </div>`;
}
