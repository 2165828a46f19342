// A board or a game as a row in the table of many files.
import { fold } from '@igroteka/puzzle-kit/model/log';
import type { Files } from '@igroteka/puzzle-kit/ui/open/exchange';
import { sizeOf } from '../../rules/board.ts';
import { rules, type SlidingTypes } from '../../rules/game.ts';
import { text } from '../../text/index.ts';

export const files: Files<SlidingTypes> = {
  columns: [{ label: () => text.value.moves, format: String }],
  measure: (log) => Promise.resolve({
    caption: () => text.value.board(sizeOf(log.deal.tiles)),
    figures: [log.events.length > 0 ? fold(rules, log)?.moves : undefined],
  }),
};
