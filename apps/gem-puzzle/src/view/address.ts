// The address's `size`, `board` and `replay`. A board outranks a size.
import { loadFirst } from '@igroteka/ui-kit/page/lazy';
import { choiceParameter, parameter } from '@igroteka/ui-kit/page/parameters';
import { linkFollower, type Link } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { SIZES } from '../rules/board.ts';
import { newGame, sizeIn } from '../state/session.ts';
import type { App } from './app.ts';

function sizeLink({ session }: App): Link {
  const size = choiceParameter('size', SIZES.map(String));
  return {
    key: size ?? '',
    satisfied: size === undefined || Number(size) === sizeIn(session),
    start: () => newGame(session, Number(size)),
  };
}

/** Settles once the right board is in hand, so that no other is glimpsed first. */
export async function followAddress(app: App): Promise<void> {
  const follow = linkFollower(app.page.store, app.session);
  const [board, replay] = [parameter('board'), parameter('replay')];
  if (board === undefined && replay === undefined) {
    follow(sizeLink(app));
    return;
  }
  await loadFirst(() => import('./links.ts'), ({ boardLink, followReplay }) => {
    follow((board === undefined ? undefined : boardLink(app, board)) ?? sizeLink(app));
    return replay === undefined ? undefined : followReplay(app, replay);
  });
}
