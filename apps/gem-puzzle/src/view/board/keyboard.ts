import { commandKey } from '@igroteka/ui-kit/controls/keys';
import { cellToMove, sizeOf, type Direction } from '../../rules/board.ts';
import type { App } from '../app.ts';
import type { Board } from './board.ts';
import { VECTORS } from './tile.ts';

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R',
};
// Letters go by their place on the keyboard, so that they work in the Russian layout too.
const LETTERS: Partial<Record<string, Direction>> = {
  KeyW: 'U', KeyS: 'D', KeyA: 'L', KeyD: 'R',
};

/** Moves the focus alone, for reading the board and for pushing with Enter. */
function moveFocus(board: Board, way: Direction): void {
  const cells = board.cells();
  const size = sizeOf(board.tiles());
  const from = cells.findIndex((cell) => cell === document.activeElement);
  if (from < 0) return;
  const inside = (place: number): number => Math.min(Math.max(place, 0), size - 1);
  const [across, down] = VECTORS[way];
  board.focus(inside(Math.floor(from / size) + down) * size + inside((from % size) + across));
}

/** The keys that move tiles. True for one that it took. */
export function takeBoardKey(
  {
    stage, settings, board, gallery,
  }: Pick<App, 'stage' | 'settings' | 'board' | 'gallery'>,
  event: KeyboardEvent,
): boolean {
  if (event.altKey || gallery.isAwaited.peek()) return false;
  if (event.ctrlKey || event.metaKey) {
    const key = commandKey(event);
    const isUndoKey = key === 'KeyZ' || key === 'KeyY';
    if (isUndoKey) stage.play(key === 'KeyZ' && !event.shiftKey ? 'undo' : 'redo');
    return isUndoKey;
  }
  const way = ARROWS[event.key] ?? (settings.value.letters ? LETTERS[event.code] : undefined);
  if (!way) return false;
  const cell = cellToMove(board.tiles(), way);
  if (event.shiftKey) moveFocus(board, way);
  else if (cell !== undefined) stage.play('slide', cell);
  return true;
}
