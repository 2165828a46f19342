// What a move sounds like, what a screen reader is told of it, and the confetti of a win.
import { createAudio } from '@igroteka/game-core/audio';
import {
  melody, mix, noise, note, tone,
} from '@igroteka/game-core/audio/synth';
import { afterPaint } from '@igroteka/game-core/scheduling';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { announce } from '@igroteka/ui-kit/page/notices';
import { GAP, isSolved, pushFrom } from '../../rules/board.ts';
import { boardsOf } from '../../rules/game.ts';
import { moreText, text } from '../../text/index.ts';
import { slideMs, type App } from '../app.ts';

/** A stone meeting wood. */
const knock = () => [
  { sound: tone({ hz: 420, toHz: 260, seconds: 0.07 }) },
  { sound: noise({ cutoffHz: 2400, seconds: 0.035 }), gain: 0.6 },
];

const sounds = {
  slide: () => mix(knock(), 0.4),
  /** A tile that lands in its own cell rings as well. */
  placed: () => mix([...knock(), { sound: tone({ hz: note(19), seconds: 0.18 }), gain: 0.3 }], 0.4),
  /** A board of a series is done. */
  next: () => melody([15, 22], 0.07),
  win: () => melody([3, 7, 10, 15, 19, 22], 0.09),
};

export function giveFeedback(app: App, isPlayback: () => boolean): void {
  const { lastMove, page, board } = app;
  const audio = createAudio(sounds, page.preferences.loudness, page.viewport.wasTouched());
  lastMove.subscribe((played) => {
    if (!played) return;
    const { before, after } = played;
    if (isSolved(after.tiles)) {
      audio.play('win');
      // A lesson has its confetti at its finish.
      if (slideMs(app) > 0 && app.stage.mode.peek().name === 'play') celebrate(board.element, page.viewport);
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
    audio.play(after.tiles[tile - 1] === tile ? 'placed' : 'slide', { rate: 0.96 + (tile % 5) * 0.02 });
    if (!isPlayback()) afterPaint(() => announce(`${tile} ${moreText.value.ways[way]}`));
  });
}
