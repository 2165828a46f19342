import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import { notify } from '@igroteka/ui-kit/page/notices';
import type { AppTypes, GameTypes } from '../definition.ts';
import { OPEN_NOTICE } from '../share/links.ts';
import type { Reading } from './exchange.ts';
import { givenBoard } from './given-board.ts';
import { refusal, type Opener } from './read.ts';
import { reveal } from './stakes.ts';

/** A game opens in review, and a board starts unranked. A refusal leaves the game as it is. */
export function settle<T extends AppTypes>(opener: Opener<T>, read: Reading<GameTypes<T>>): void {
  if (!read.ok) {
    const { instead } = read;
    const action = instead && {
      label: instead.label, run: () => settle(opener, { ok: true, value: instead.log }),
    };
    notify(read.error, { key: OPEN_NOTICE, action });
    return;
  }
  const { app, exchange, review } = opener;
  const log = read.value;
  if (log.events.length > 0) {
    closeDialogs();
    review(log);
    return;
  }
  const deal = givenBoard(app.definition.rules, exchange, log);
  if (deal === undefined) settle(opener, refusal('bareLink'));
  else {
    closeDialogs();
    void reveal(app, log, () => app.newGame(deal));
  }
}
