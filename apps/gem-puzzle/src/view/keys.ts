import { onGameKey } from '@igroteka/ui-kit/controls/gestures';
import { takeover } from '@igroteka/puzzle-kit/ui/screen/layout';
import {
  cellToMove, sizeOf, type Direction,
} from '../rules/board.ts';
import { newGame } from '../state/session.ts';
import type { App } from './app.ts';
import { askForHelp } from './assist/ask.ts';
import type { Board } from './board/board.ts';
import { VECTORS } from './board/stroke.ts';
import { rescueFocus } from './focus.ts';

export const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R',
};
// Letters go by their place on the keyboard, so that they work in the Russian layout too.
const LETTERS: Partial<Record<string, Direction>> = {
  KeyW: 'U', KeyS: 'D', KeyA: 'L', KeyD: 'R',
};

const COMMANDS: Partial<Record<string, (app: App) => void>> = {
  KeyN: ({ session }) => newGame(session),
  KeyH: (app) => askForHelp(app, 'hint'),
  KeyP: ({ session }) => {
    session.pause(!session.paused.peek());
    rescueFocus();
  },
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

/** A command goes by the letter on the key; in a layout with no Latin letters, by its place. */
const letterOf = ({ key, code }: KeyboardEvent): string => (
  /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code
);

export function listenToKeys(app: App, board: Board): void {
  const { session, settings } = app;
  onGameKey((event) => {
    if (takeover.peek() || event.altKey) return false;
    const letter = letterOf(event);
    const paused = session.paused.peek();
    if (event.ctrlKey || event.metaKey) {
      if (paused || (letter !== 'KeyZ' && letter !== 'KeyY')) return false;
      session.play(letter === 'KeyZ' && !event.shiftKey ? 'undo' : 'redo');
      return true;
    }
    const { letters } = settings.value;
    const way = ARROWS[event.key] ?? (letters ? LETTERS[event.code] : undefined);
    if (!way) {
      const command = letters && !event.repeat ? COMMANDS[letter] : undefined;
      command?.(app);
      return command !== undefined;
    }
    if (paused) return false;
    const cell = cellToMove(board.tiles(), way);
    if (event.shiftKey) explore(board, way);
    else if (cell !== undefined) session.play('slide', cell);
    return true;
  });
}
