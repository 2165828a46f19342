// The clock of the current game, noted each second. A killed browser gives no `pagehide`, and
// would otherwise forget all the time since the last move.
import type { Store } from '@igroteka/game-core/storage/store';
import { Count } from '@igroteka/game-core/storage/format';
import * as v from 'valibot';
import type { GameLog } from './log.ts';
import type { SavedGame } from './saved-game.ts';

type AnyGame = SavedGame<GameLog<unknown, string>>;

export interface ClockMark {
  note: (game: AnyGame) => void;
  /** The game with its clock put forward, if the mark was made at its last event. */
  catchUp: <Game extends AnyGame>(game: Game) => Game;
}

export function createClockMark(store: Store): ClockMark {
  const slot = store.localSlot('clock', {
    version: 1, schema: v.object({ id: v.string(), events: Count, elapsed: Count }),
  });
  return {
    note: ({ id, log, elapsed }) => slot.write({ id, events: log.events.length, elapsed }),
    catchUp(game) {
      const mark = slot.read();
      return mark?.id === game.id && mark.events === game.log.events.length
        ? { ...game, elapsed: Math.max(game.elapsed, mark.elapsed) }
        : game;
    },
  };
}
