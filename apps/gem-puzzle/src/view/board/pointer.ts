// Turns taps, drags, swipes and hovering into moves.
import { trackPointer } from '@igroteka/ui-kit/controls/gestures';
import {
  cellToMove, pushFrom, sizeOf, type Direction,
} from '../../rules/board.ts';
import type { Board } from './board.ts';
import { AT_REST, VECTORS, type Offset } from './tile.ts';

/** What a finger or a mouse did between going down and coming up. Lengths are in cells. */
interface Stroke {
  travel: Offset;
  /** The farthest that the pointer ever was from where it began. */
  reach: number;
  ms: number;
  /** The way that the tile under the pointer can go, if it can. */
  way: Direction | undefined;
}

/** A hand in a hurry moves while it clicks, so a quick stroke has more room to be a tap. */
const QUICK_MS = 250;
const QUICK_TAP_REACH = 0.3;
const SLOW_TAP_REACH = 0.12;
/** A tile let go short of this slides back. */
const COMMIT_DISTANCE = 0.3;

const progress = ([across, down]: Offset, way: Direction): number => (
  across * VECTORS[way][0] + down * VECTORS[way][1]
);

/** A `push` moves the touched tile; a direction is a swipe, which moves the gap's neighbour. */
export function readStroke({
  travel, reach, ms, way,
}: Stroke): 'push' | Direction | undefined {
  if (reach < (ms < QUICK_MS ? QUICK_TAP_REACH : SLOW_TAP_REACH)) return 'push';
  if (way && progress(travel, way) >= COMMIT_DISTANCE) return 'push';
  const [across, down] = travel;
  if (Math.hypot(across, down) < COMMIT_DISTANCE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'R' : 'L';
  return down > 0 ? 'D' : 'U';
}

interface PointerOptions {
  push: (cell: number) => void;
  /** False while the board is only watched. */
  isLive: () => boolean;
  /** Whether a stroke may begin anywhere on the board, and not only on a tile that can move. */
  swipes: boolean;
  /** Whether a mouse or a finger moves tiles just by passing over them. */
  hovers: () => boolean;
  /** Which board of a series is on show. */
  boardIndex: () => number;
}

/** A click this soon after a stroke was caused by that stroke, and is ignored. */
const STROKE_CLICK_MS = 400;

export function listenToPointer(board: Board, options: PointerOptions): void {
  const { element, cellOf } = board;
  let strokeEndedAt = -Infinity;
  let hovered: number | undefined;
  let boardIndex = options.boardIndex();
  /** Where the pointer was when the next board of a series came on, until it moves away. */
  let restsAt: PointerEvent | undefined;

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
    const { cell, width } = locate(event);
    if (boardIndex !== options.boardIndex()) {
      // Boards differ by a pixel or two, so the pointer may now be just outside the last cell.
      hovered = cell < 0 ? board.tiles().length - 1 : cell;
      [boardIndex, restsAt] = [options.boardIndex(), event];
    }
    if (restsAt && Math.hypot(event.x - restsAt.x, event.y - restsAt.y) < width / 3) return;
    restsAt = undefined;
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
    [boardIndex, hovered, restsAt] = [options.boardIndex(), undefined, undefined];
    (options.hovers() ? hover : beginStroke)(down);
  });
  element.addEventListener('pointermove', (event) => {
    if (!options.hovers()) return;
    // A fast pointer may turn a corner between two frames.
    if ('getCoalescedEvents' in (event as object)) event.getCoalescedEvents().forEach(hover);
    hover(event);
  });
  element.addEventListener('pointerup', ({ timeStamp }) => { strokeEndedAt = timeStamp; });
  element.addEventListener('pointerleave', () => { hovered = undefined; });
  // The keyboard and assistive technology click without any stroke.
  element.addEventListener('click', (event) => {
    const isFromStroke = event.detail > 0 && event.timeStamp - strokeEndedAt <= STROKE_CLICK_MS;
    if (!isFromStroke) push(cellOf(event));
  });
}
