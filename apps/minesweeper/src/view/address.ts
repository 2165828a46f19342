// The game's own address parameters: `level`, `board` and a shared `replay`.
import { loadFirst } from '@igroteka/ui-kit/page/lazy';
import { parameter, rejectParameter } from '@igroteka/ui-kit/page/parameters';
import { type Link, linkFollower } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import { categoryOf } from '../rules/game.ts';
import { levelKey, levelOf } from '../rules/level.ts';
import { text } from '../text/index.ts';
import type { App } from './app.ts';

function levelLink(app: App): Link {
  const given = parameter('level');
  const level = given === undefined ? undefined : levelOf(given);
  if (given !== undefined && !level) rejectParameter('level', given, () => text.value.levelExpected);
  const key = level ? levelKey(level) : '';
  return {
    key,
    satisfied: !level || categoryOf(app.session.state.peek().deal).split('-')[0] === key,
    start: () => app.newGame(level),
  };
}

/** Settles once the right board is in hand, so that no other is glimpsed or clicked first. */
export async function followAddress(app: App): Promise<void> {
  const follow = linkFollower(app.page.store, app.session);
  const [board, replay] = [parameter('board'), parameter('replay')];
  if (board === undefined) follow(levelLink(app));
  else {
    await loadFirst(() => import('./board-link.ts'), ({ boardLink }) => follow(boardLink(app, board) ?? levelLink(app)));
  }
  if (replay !== undefined) {
    await loadFirst(() => import('./review/review.ts'), ({ reviewLink }) => reviewLink(app, replay));
  }
}
