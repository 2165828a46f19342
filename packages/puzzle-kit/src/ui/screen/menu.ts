import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, PuzzleApp, Screen } from '../definition.ts';
import { showImport, showShare, showStatistics } from '../depth.ts';

/** The puzzle's own entries come first in each group. With the backup there are at most seven. */
export function menuOf<T extends AppTypes>(app: PuzzleApp<T>, screen: Screen): MenuItem[] {
  const words = puzzleText.value;
  const { game = [], setup = [], results = [] } = screen.menu?.() ?? {};
  const under = (group: string, items: MenuItem[]) => items.map((item) => ({ ...item, group }));
  const share: MenuItem = { icon: 'share', label: words.share, run: () => showShare(app) };
  // A task is no game to share, and until it is made the board holds the deal in hand.
  const isTask = ['lesson', 'drill'].includes(app.stage.mode.value.name);
  return [
    ...under(words.groups.game, [
      ...game,
      ...isTask ? [] : [share],
      { icon: 'open', label: words.open, run: () => showImport(app) },
    ]),
    ...under(words.groups.setup, setup),
    ...under(words.groups.results, [
      ...results,
      { icon: 'chart', label: words.statistics, run: () => showStatistics(app) },
    ]),
  ];
}
