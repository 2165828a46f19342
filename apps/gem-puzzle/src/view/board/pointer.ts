import { trackPointer } from '@igroteka/ui-kit/controls/gestures';
import { cellToMove, pushFrom, sizeOf } from '../../rules/board.ts';
import type { Board } from './board.ts';
import { progress, readStroke, VECTORS } from './stroke.ts';
import { AT_REST, type Offset } from './tile.ts';

export interface PointerOptions {
  push: (cell: number) => void;
  /** False while the board is only watched. */
  isLive: () => boolean;
  /** Whether a stroke may begin anywhere on the board, and not only on a tile that can move. */
  swipes: boolean;
  /** Whether a mouse or a finger moves tiles just by passing over them. */
  hovers: () => boolean;
}

/** A click this soon after a stroke is that stroke's own. */
const ECHO_MS = 400;

export function listenToPointer(board: Board, options: PointerOptions): void {
  const { element, cellOf } = board;
  let strokeEndedAt = -Infinity;
  let hovered: number | undefined;

  const wayOf = (cell: number) => (
    options.isLive() ? pushFrom(board.tiles(), cell).at(0) : undefined
  );
  const push = (cell: number | undefined): void => {
    if (cell !== undefined && wayOf(cell)) options.push(cell);
  };

  /** By place, not by target: a fast player aims at where a tile will be, not where it is drawn. */
  function locate({ clientX, clientY }: PointerEvent): { cell: number; width: number } {
    const { left, top, width } = board.cells()[0].getBoundingClientRect();
    const size = sizeOf(board.tiles());
    const [column, row] = [clientX - left, clientY - top].map((way) => Math.floor(way / width));
    const inside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
    return { cell: inside ? row * size + column : -1, width };
  }

  function hover(event: PointerEvent): void {
    const { cell } = locate(event);
    if (cell !== hovered) push(cell);
    hovered = cell;
  }

  function beginStroke(down: PointerEvent): void {
    const { cell: aimed, width } = locate(down);
    const cell = wayOf(aimed) ? aimed : cellOf(down);
    const way = wayOf(cell);
    if (down.button !== 0 || (!way && !options.swipes)) return;
    const tiles = board.tiles();
    const startedAt = performance.now();
    let travel: Offset = AT_REST;
    let reach = 0;
    trackPointer(down, {
      onDrag(dx, dy) {
        travel = [dx / width, dy / width];
        reach = Math.max(reach, Math.hypot(...travel));
        // A key or another finger may have moved the tiles meanwhile.
        if (!way || tiles !== board.tiles()) return;
        const share = Math.min(Math.max(progress(travel, way), 0), 1);
        board.hold(cell, [VECTORS[way][0] * share, VECTORS[way][1] * share]);
      },
      onEnd({ cancelled }) {
        strokeEndedAt = performance.now();
        board.release();
        const meaning = cancelled ? undefined : readStroke({
          travel, reach, ms: strokeEndedAt - startedAt, way,
        });
        push(meaning === 'push' ? cell : meaning && cellToMove(board.tiles(), meaning));
      },
    });
  }

  element.classList.toggle('swiped', options.swipes);
  element.addEventListener('pointerdown', (down) => {
    hovered = undefined;
    (options.hovers() ? hover : beginStroke)(down);
  });
  element.addEventListener('pointermove', (event) => {
    if (!options.hovers()) return;
    // A fast hand turns a corner between two frames.
    if ('getCoalescedEvents' in (event as object)) event.getCoalescedEvents().forEach(hover);
    hover(event);
  });
  element.addEventListener('pointerup', ({ timeStamp }) => { strokeEndedAt = timeStamp; });
  element.addEventListener('pointerleave', () => { hovered = undefined; });
  // The keyboard and assistive technology click without any stroke.
  element.addEventListener('click', (event) => {
    if (event.detail === 0 || event.timeStamp - strokeEndedAt > ECHO_MS) push(cellOf(event));
  });
}
