// How the sliding puzzle's finished games are named and added up.
import type { History } from '@igroteka/puzzle-kit/ui/history';
import { formatClock, formatExactClock } from '@igroteka/ui-kit/language/format';
import { parseCategory } from '../../formats/category.ts';
import { sizeOf, SIZES } from '../../rules/board.ts';
import { categoryKey } from '../../rules/category.ts';
import { dialogText } from '../../text/dialogs.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { averages } from '../screen/averages.ts';

const keyOfSize = (size: number): string => categoryKey({ kind: 'size', size });

export const history = ({ stage, settings }: App): History => ({
  name: () => text.value.title,
  categories: SIZES.map(keyOfSize),
  home: keyOfSize(sizeOf(stage.state.peek().tiles)),
  nameCategory(key) {
    const category = parseCategory(key);
    return category ? text.value.board(category.size) : key;
  },
  orders: ['moves', 'ms'],
  movesLabel: () => text.value.moves,
  countMoves: (count) => text.value.countMoves(count),
  formatTime: (ms) => (settings.value.precise ? formatExactClock(ms) : formatClock(ms)),
  figures: (results) => averages(results, dialogText.value.averageOf),
  aboutDaily: () => dialogText.value.daily,
});
