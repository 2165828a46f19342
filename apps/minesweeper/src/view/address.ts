// The game's own address parameters: `level`, `board` and a shared `replay`.
import { lazily } from '@igroteka/ui-kit/lazy';
import { parameter, rejectParameter } from '@igroteka/ui-kit/parameters';
import { linkFollower } from '@igroteka/ui-kit/puzzle-page';
import { categoryOf } from '../rules/game.ts';
import { levelKey, levelOf } from '../rules/level.ts';
import { text } from '../text/text.ts';
import type { App } from './app.ts';
import { takeIn } from './parts.ts';

export function followAddress(app: App): void {
  const follow = linkFollower(app.page.store, app.session);
  const board = parameter('board');
  const key = parameter('level');
  const level = key === undefined ? undefined : levelOf(key);
  if (key !== undefined && !level) rejectParameter('level', key, () => text.value.levelExpected);
  if (board !== undefined) {
    lazily(() => import('./board-link.ts'), ({ followBoard }) => followBoard(app, board, follow));
  } else if (level) {
    follow({
      key: levelKey(level),
      satisfied: categoryOf(app.session.state.peek().deal).split('-')[0] === levelKey(level),
      start: () => app.newGame(level),
    });
  } else follow({ key: '', satisfied: true, start: app.newGame });

  function followReplay(): void {
    const replay = parameter('replay');
    if (replay === undefined) return;
    lazily(() => import('./review/review.ts'), ({ reviewLink }) => reviewLink(app, replay));
  }
  followReplay();
  // A link that differs only in its fragment does not load the page anew.
  window.addEventListener('hashchange', () => {
    if (parameter('replay') !== undefined) followReplay();
    else if (parameter('board') !== undefined) takeIn(app, window.location.href);
  });
}
