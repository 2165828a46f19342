// The board in play: what it shows, what moves it, and what a move sounds like.
import { createAudio } from '@igroteka/game-core/audio';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { button } from '@igroteka/ui-kit/controls';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import { announce } from '@igroteka/ui-kit/page/notices';
import { computed, effect, untracked } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { cellToMove, GAP, pushFrom } from '../rules/board.ts';
import { text } from '../text/index.ts';
import { taskOf, type App } from './app.ts';
import { createBoard, type Board } from './board/board.ts';
import { SLIDE_MS } from './board/motion.ts';
import { listenToPointer } from './board/pointer.ts';
import { rescueFocus } from './focus.ts';
import { listenToKeys } from './keys.ts';

export const slideMs = ({ settings, page }: App): number => (
  settings.value.animate && !page.viewport.reducedMotion.value ? SLIDE_MS : 0
);

/** Keeps a board in the player's picture and language. Returns its unbinding. */
export const dressBoard = ({ gallery, settings }: App, board: Board): () => void => effect(() => {
  board.dress({ picture: gallery.shown.value?.address, numbers: settings.value.numbers });
  board.label(text.value);
});

function answerMoves(app: App, board: Board): void {
  const { session, page } = app;
  const audio = createAudio(() => import('./sounds.ts'), page.preferences.loudness);
  session.onPlay(({ before, after }) => {
    const cell = after.tiles.indexOf(GAP);
    const push = pushFrom(before.tiles, cell);
    if (push.length === 0) return;
    if (session.phase.peek() === 'won') {
      audio.play('win');
      rescueFocus();
      if (slideMs(app) > 0) celebrate(board.element, page.viewport);
      return;
    }
    const tile = before.tiles[cell];
    audio.play(after.tiles[tile - 1] === tile ? 'home' : 'slide', { rate: 0.96 + (tile % 5) * 0.02 });
    if (taskOf(app) !== 'solve') announce(`${tile} ${text.value.ways[push[0]]}`);
  });
}

/** Says on the tray's rim what sets this game apart, so that it takes no room from the tiles. */
function tag({ session }: App): unknown {
  const { deal, assisted } = session.state.value;
  const t = text.value;
  const words = [deal.daily && t.menu.daily, assisted && t.helped].filter(Boolean).join(' · ');
  return words ? html`<small class="table-tag">${words}</small>` : nothing;
}

export function createStage(app: App): () => unknown {
  const { session, settings, helper } = app;
  const board = createBoard({ playable: true });
  const tiles = computed(() => session.state.value.tiles);
  const hinted = computed(() => {
    const assistant = helper.value?.assistant;
    const next = assistant?.task.value === 'hint' ? assistant.answer.value?.left[0] : undefined;
    return next && cellToMove(tiles.value, next);
  });

  effect(() => {
    const shown = tiles.value;
    untracked(() => {
      const assistant = helper.value?.assistant;
      const beat = assistant?.task.value === 'solve' ? assistant.stepMs.value : Infinity;
      // Playback never lets one slide overlap the next, so that the eye can follow.
      board.show(shown, Math.min(slideMs(app), beat));
    });
    board.mark(hinted.value);
  });
  dressBoard(app, board);
  listenToPointer(board, {
    push: (cell) => session.play('slide', cell),
    // In a frame, any other touch scrolls the host.
    swipes: !isFramed(),
    hovers: () => settings.value.hover && taskOf(app) !== 'solve',
    slideMs: () => slideMs(app),
  });
  listenToKeys(app, board);
  answerMoves(app, board);

  function resume(): void {
    session.pause(false);
    board.focus(board.tiles().indexOf(GAP));
  }

  return () => html`
    <div class="table ${session.paused.value ? 'covered' : ''}">
      ${board.element}
      ${tag(app)}
      ${session.paused.value ? button({
        icon: 'play', label: text.value.resume, look: 'big accent', onClick: resume,
      }) : nothing}
    </div>`;
}
