import {
  cellToMove, pushFrom, sizeOf, type Direction, type Tiles,
} from '../../rules/board.ts';
import type { Board } from './board.ts';
import {
  AT_REST, hold, slide, SLIDE_MS, type Offset,
} from './motion.ts';
import { progress, readStroke, VECTORS } from './stroke.ts';

export interface PointerOptions {
  push: (cell: number) => void;
  /** Whether the mouse moves tiles just by passing over them. */
  hovers: () => boolean;
}

interface Press {
  start: PointerEvent;
  cell: number;
  cellWidth: number;
  reach: number;
  /** The board when it began. Once that has changed, the tiles are no longer this press's. */
  tiles: Tiles;
  way: Direction | undefined;
  held: HTMLElement[];
}

/** A click this soon after a stroke is that stroke's own. */
const ECHO_MS = 400;

export function listenToPointer(board: Board, { push, hovers }: PointerOptions): void {
  const { element } = board;
  const presses = new Map<number, Press>();
  let strokeEndedAt = -Infinity;
  let hovered: number | undefined;

  const isMovable = (cell: number): boolean => pushFrom(board.tiles(), cell).length > 0;
  const cellOf = ({ target }: Event): number => (
    board.cells().findIndex((cell) => target instanceof Node && cell.contains(target))
  );
  const travelOf = ({ start, cellWidth }: Press, event: PointerEvent): Offset => [
    (event.clientX - start.clientX) / cellWidth, (event.clientY - start.clientY) / cellWidth,
  ];

  /** By place, not by target: a fast player aims at where a tile will be, not where it is drawn. */
  function locate({ clientX, clientY }: PointerEvent): { cell: number; cellWidth: number } {
    const { left, top, width } = board.cells()[0].getBoundingClientRect();
    const size = sizeOf(board.tiles());
    const [column, row] = [clientX - left, clientY - top].map((way) => Math.floor(way / width));
    const inside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
    return { cell: inside ? row * size + column : -1, cellWidth: width };
  }

  function follow(press: Press, event: PointerEvent): void {
    const travel = travelOf(press, event);
    press.reach = Math.max(press.reach, Math.hypot(...travel));
    if (!press.way || press.tiles !== board.tiles()) return;
    const share = Math.min(Math.max(progress(travel, press.way), 0), 1);
    const [across, down] = VECTORS[press.way];
    press.held = board.pushed(press.cell);
    press.held.forEach((tile) => hold(tile, [across * share, down * share]));
  }

  function release(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    strokeEndedAt = event.timeStamp;
    press.held.forEach((tile) => slide(tile, AT_REST, SLIDE_MS));
    if (event.type === 'pointercancel') return;
    const travel = travelOf(press, event);
    const meaning = readStroke({
      travel,
      reach: Math.max(press.reach, Math.hypot(...travel)),
      ms: event.timeStamp - press.start.timeStamp,
      way: press.way,
    });
    const cell = meaning === 'push' ? press.cell : meaning && cellToMove(board.tiles(), meaning);
    if (cell !== undefined && isMovable(cell)) push(cell);
  }

  element.addEventListener('pointerdown', (start) => {
    if (start.button !== 0) return;
    const { cell: aimed, cellWidth } = locate(start);
    const cell = isMovable(aimed) ? aimed : cellOf(start);
    const tiles = board.tiles();
    presses.set(start.pointerId, {
      start, cell, cellWidth, reach: 0, tiles, way: pushFrom(tiles, cell).at(0), held: [],
    });
    // A script's made-up pointer cannot be captured.
    if (start.isTrusted) element.setPointerCapture(start.pointerId);
  });

  element.addEventListener('pointermove', (event) => {
    const press = presses.get(event.pointerId);
    if (press) follow(press, event);
    else if (event.pointerType !== 'touch' && hovers()) {
      const { cell } = locate(event);
      if (cell !== hovered && isMovable(cell)) push(cell);
      hovered = cell;
    }
  });

  element.addEventListener('pointerup', release);
  element.addEventListener('pointercancel', release);
  element.addEventListener('pointerleave', () => { hovered = undefined; });

  // The keyboard and assistive technology click without any stroke.
  element.addEventListener('click', (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - strokeEndedAt < ECHO_MS;
    if (!isEcho && isMovable(cellOf(event))) push(cellOf(event));
  });
}
