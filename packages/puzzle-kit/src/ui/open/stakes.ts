import { dateKey } from '@igroteka/game-core/calendar';
import { loadFirst } from '@igroteka/ui-kit/page/lazy';
import type { LogOf } from '../../model/puzzle-types.ts';
import { stakeText } from '../../text/stakes.ts';
import type { AppTypes, Puzzle } from '../definition.ts';
import { askFirst } from '../screen/ask.ts';

/** Shows a board or a game from outside, after a warning where that would cost a ranking. */
export function reveal<T extends AppTypes>(
  { session, definition }: Puzzle<T>,
  log: LogOf<T>,
  show: () => void,
): Promise<unknown> {
  return loadFirst(definition.daily, async ({ dailyDeal }) => {
    const stake = await session.rankingRiskOf(log, dailyDeal(dateKey(new Date())));
    if (!stake) show();
    else {
      askFirst(() => ({ ...stakeText.value, question: stakeText.value[stake.of] }), () => {
        stake.forfeit();
        show();
      });
    }
  });
}
