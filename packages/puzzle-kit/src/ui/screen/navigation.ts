// The ways from the play screen to the lazy features: the menu's entries, and the secondary links
// to the school and to today's board.
import { button } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { html } from 'lit-html';
import type { StageStatus } from '../../model/stage.ts';
import { puzzleText } from '../../text/index.ts';
import type { PuzzleFeatures } from '../features.ts';
import type { PuzzleStatus } from '../puzzle.ts';

export type MenuGroups = Partial<Record<'game' | 'setup' | 'results', MenuItem[]>>;

/** The puzzle's own entries come first in each group. With the backup there are at most seven. */
export function menuItems(
  stage: StageStatus,
  { dialogs, importExport }: PuzzleFeatures,
  { game = [], setup = [], results = [] }: MenuGroups,
): MenuItem[] {
  const words = puzzleText.value;
  const under = (group: string, items: MenuItem[]) => items.map((item) => ({ ...item, group }));
  const share: MenuItem = {
    icon: 'share', label: words.share, run: () => importExport.use(({ showShare }) => showShare()),
  };
  // A lesson's task is no game to share, and while it is being made the board holds a placeholder.
  const isTask = ['lesson', 'drill'].includes(stage.mode.value.name);
  return [
    ...under(words.groups.game, [
      ...game,
      ...isTask ? [] : [share],
      { icon: 'open', label: words.open, run: () => importExport.use(({ showImport }) => showImport()) },
    ]),
    ...under(words.groups.setup, setup),
    ...under(words.groups.results, [
      ...results,
      { icon: 'chart', label: words.statistics, run: () => dialogs.use(({ showStatistics }) => showStatistics()) },
    ]),
  ];
}

export function createSecondaryLinks(
  { schoolRecord, currentGame }: Pick<PuzzleStatus, 'schoolRecord' | 'currentGame'>,
  { dialogs, study }: PuzzleFeatures,
): View {
  // The first lesson is offered until the player takes it, or ends a game without it.
  currentGame.result.subscribe((result) => {
    if (result && !schoolRecord.value.offered) schoolRecord.set({ offered: true });
  });

  return () => {
    const isOffer = !schoolRecord.value.offered;
    return html`
      <div class="quiet-row">
        ${button({
          icon: 'book',
          label: isOffer ? puzzleText.value.firstLesson : puzzleText.value.school,
          look: 'quiet',
          onClick: () => study.use(({ school }) => (isOffer ? school.enter() : school.showList())),
        })}
        ${button({
          icon: 'calendar',
          label: puzzleText.value.daily,
          look: 'quiet',
          onClick: () => dialogs.use(({ showDaily }) => showDaily()),
        })}
      </div>`;
  };
}
