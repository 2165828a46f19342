import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { puzzleText } from '../../text/index.ts';
import type { AppTypes, PuzzleApp, Screen } from '../definition.ts';
import { showImport, showShare, showStatistics } from '../depth.ts';

/** The puzzle's own entries come first in each group. With the backup there are at most seven. */
export function menuOf<T extends AppTypes>(app: PuzzleApp<T>, screen: Screen): MenuItem[] {
  const words = puzzleText.value;
  const { game = [], setup = [], results = [] } = screen.menu?.() ?? {};
  const under = (group: string, items: MenuItem[]) => items.map((item) => ({ ...item, group }));
  return [
    ...under(words.groups.game, [
      ...game,
      { icon: 'share', label: words.share, run: () => showShare(app) },
      { icon: 'open', label: words.open, run: () => showImport(app) },
    ]),
    ...under(words.groups.setup, setup),
    ...under(words.groups.results, [
      ...results,
      { icon: 'chart', label: words.statistics, run: () => showStatistics(app) },
    ]),
  ];
}
