import { onGameKey } from '@igroteka/ui-kit/gestures';
import { takeover } from '@igroteka/ui-kit/puzzle-screen';
import {
  cellToMove, sizeOf, type Direction,
} from '../rules/board.ts';
import type { App } from './app.ts';
import type { Board } from './board/board.ts';
import { VECTORS } from './board/stroke.ts';

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R',
};
// Letters go by their place on the keyboard, so that they work in the Russian layout too.
const LETTERS: Partial<Record<string, Direction>> = {
  KeyW: 'U', KeyS: 'D', KeyA: 'L', KeyD: 'R',
};

/** Moves the focus alone, for reading the board and for pushing with Enter. */
function explore(board: Board, way: Direction): void {
  const cells = board.cells();
  const size = sizeOf(board.tiles());
  const from = cells.findIndex((cell) => cell === document.activeElement);
  if (from < 0) return;
  const inside = (place: number): number => Math.min(Math.max(place, 0), size - 1);
  const [across, down] = VECTORS[way];
  board.focus(inside(Math.floor(from / size) + down) * size + inside((from % size) + across));
}

export function listenToKeys({ session, settings }: App, board: Board): void {
  onGameKey((event) => {
    if (takeover.peek() || event.altKey || session.paused.peek()) return false;
    if (event.ctrlKey || event.metaKey) {
      const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
      if (letter !== 'KeyZ' && letter !== 'KeyY') return false;
      session.play(letter === 'KeyZ' && !event.shiftKey ? 'undo' : 'redo');
      return true;
    }
    const way = ARROWS[event.key] ?? (settings.value.wasd ? LETTERS[event.code] : undefined);
    if (!way) return false;
    const cell = cellToMove(board.tiles(), way);
    if (event.shiftKey) explore(board, way);
    else if (cell !== undefined) session.play('slide', cell);
    return true;
  });
}
