// What a move sounds like, and what a screen reader is told of it.
import { afterPaint } from '@igroteka/game-core/scheduling';
import { createAudio } from '@igroteka/game-core/audio';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { announce } from '@igroteka/ui-kit/page/notices';
import { GAP, isSolved, pushFrom } from '../../rules/board.ts';
import { boardsOf } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import { taskOf, type App } from '../app.ts';
import { slideMs } from '../board/table.ts';

export function giveFeedback(app: App): void {
  const { stage, page, board } = app;
  const audio = createAudio(() => import('./sounds.ts'), page.preferences.loudness);
  stage.onPlay(({ before, after }) => {
    if (isSolved(after.tiles)) {
      audio.play('win');
      if (slideMs(app) > 0) celebrate(board.element, page.viewport);
      return;
    }
    if (after.board !== before.board) {
      audio.play('next');
      announce(text.value.boardOf(after.board + 1, boardsOf(after.deal).length));
      return;
    }
    const cell = after.tiles.indexOf(GAP);
    const [way] = pushFrom(before.tiles, cell);
    const tile = before.tiles[cell];
    audio.play(after.tiles[tile - 1] === tile ? 'home' : 'slide', { rate: 0.96 + (tile % 5) * 0.02 });
    if (taskOf(app) !== 'solve') afterPaint(() => announce(`${tile} ${text.value.ways[way]}`));
  });
}
