// Marks over the tiles, drawn in an SVG in which a cell is 100 units. Each mark has a shape of its
// own, so none relies on colour: a ring on the tile, a frame at its target, a lock on what must
// stay, and on each tile to tap its turn and an arrow. An arrow is always the way that a tile goes.
import {
  createElement, mount, styles, type View,
} from '@igroteka/ui-kit/controls/mount';
import { computed } from '@preact/signals-core';
import { html, nothing, svg } from 'lit-html';
import { GAP, sizeOf, type Tiles } from '../../rules/board.ts';
import type { Instruction } from '../../state/teacher.ts';
import { slideMs, type App } from '../app.ts';
import './marks.css';

const CELL = 100;

/** The top left corner of a cell. */
export const cornerOf = (size: number, cell: number): [x: number, y: number] => (
  [(cell % size) * CELL, Math.floor(cell / size) * CELL]
);

/** The drawing stays on the page until `closed` aborts. */
export function drawOverBoard(
  { board, stage }: Pick<App, 'board' | 'stage'>,
  drawing: View,
  closed: AbortSignal,
): void {
  const element = createElement('div', 'overlay');
  board.element.prepend(element);
  const side = computed(() => sizeOf(stage.state.value.tiles) * CELL);
  const unmount = mount(element, () => html`
    <svg viewBox="0 0 ${side.value} ${side.value}" aria-hidden="true">${drawing()}</svg>`);
  closed.addEventListener('abort', () => {
    unmount();
    element.remove();
  });
}

const RING = 'M14 3H86L97 14V86L86 97H14L3 86V14Z';
const FRAME = 'M7 7H93V93H7Z';
/** It leaves a tile by its right edge, clear of the number. */
const ARROW = 'M76 44H93V34L114 50 93 66V56H76Z';

const outlined = (shape: string): unknown => svg`<path class="casing" d=${shape} /><path class="core" d=${shape} />`;

const badge = (tile: number, x: number, y: number): unknown => svg`
  <rect x=${x} y=${y} width="32" height="24" rx="8" /><text x=${x + 16} y=${y + 19}>${tile}</text>`;

const place = (tiles: Tiles, cell: number): string => `translate(${cornerOf(sizeOf(tiles), cell).join(' ')})`;

/** Each tile of the path goes to the cell that the one before it has left. */
function taps(tiles: Tiles, path: readonly number[], tapped = 0): unknown {
  const cells = [tiles.indexOf(GAP), ...path];
  const isNumbered = tapped + path.length > 1;
  return path.map((cell, step) => {
    const [[x, y], [toX, toY]] = [cell, cells[step]].map((each) => cornerOf(sizeOf(tiles), each));
    const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return svg`
      <g data-step=${cell} class=${step === 0 ? 'next' : ''} transform=${place(tiles, cell)}>
        <path d=${ARROW} transform="rotate(${turn} 50 50)" />
        ${isNumbered ? svg`
          <g class="turn"><circle cx="18" cy="82" r="14" /><text x="18" y="89">${tapped + step + 1}</text></g>` : nothing}
      </g>`;
  });
}

/** The one tile to tap, and the tiles that a sentence speaks of. */
export const fixedMarks = (tiles: Tiles, tap?: number, lit: readonly number[] = []): unknown => svg`
  ${tiles.map((tile, cell) => (tile === GAP || lit.length === 0 || lit.includes(tile) ? nothing : svg`
    <rect class="dimmed" width=${CELL} height=${CELL} transform=${place(tiles, cell)} />`))}
  ${tap === undefined ? nothing : svg`
    <g transform=${place(tiles, tiles.indexOf(tap))}>${outlined(RING)}</g>
    ${taps(tiles, [tiles.indexOf(tap)])}`}`;

interface Frame {
  cell: number;
  /** The tile that must come here, or `GAP` if the cell is to be cleared. */
  tile: number;
}

/** A pair rolls in one tile after the other, so it has one frame at a time. */
export function framesOf({ tiles, goal }: Pick<Instruction, 'tiles' | 'goal'>): Frame[] {
  const frames = goal.targets.map((cell, index) => ({ cell, tile: goal.tiles[index] }));
  if (goal.kind !== 'roll' && goal.kind !== 'round') return frames;
  const [next] = frames.filter(({ cell, tile }) => tiles[cell] !== tile);
  return [tiles[next.cell] === GAP ? next : { cell: next.cell, tile: GAP }];
}

export function goalMarks(app: App, instruction: Instruction | undefined): unknown {
  if (!instruction || instruction.help === 'none') return nothing;
  const { tiles, goal } = instruction;
  const corner = (cell: number): number[] => cornerOf(sizeOf(tiles), cell);
  const at = (cell: number): string => place(tiles, cell);
  // The ring slides with its tile, and only a style can do that.
  const following = (tile: number): unknown => styles({
    transform: `translate(${corner(tiles.indexOf(tile)).join('px, ')}px)`, '--slide': `${slideMs(app)}ms`,
  });
  // In the last corner each tile stands in another's frame, and rings would only clutter it.
  const ringed = goal.kind === 'round' || goal.kind === 'spin' ? [] : goal.tiles;
  const isUnnumbered = app.stage.mode.value.name === 'play'
    && app.gallery.shown.value !== undefined && !app.settings.value.numbers;

  return svg`
    ${goal.kept.map((tile) => svg`
      <g data-kept=${tile} transform=${at(tiles.indexOf(tile))}>
        <rect width=${CELL} height=${CELL} />
        <path d="M74 21v-3a4 4 0 0 1 8 0v3" /><path class="lock-body" d="M72 22h12v7H72z" />
      </g>`)}
    ${ringed.map((tile) => svg`<g data-led=${tile} ${following(tile)}>${outlined(RING)}</g>`)}
    ${framesOf(instruction).map(({ cell, tile }) => svg`
      <g data-target=${cell} transform=${at(cell)}>
        ${outlined(FRAME)}${goal.kind === 'spin' ? badge(tile, 64, 72) : nothing}
      </g>`)}
    ${isUnnumbered ? goal.stage.tiles.map((tile) => svg`
      <g class="name" transform=${at(tiles.indexOf(tile))}>${badge(tile, 5, 5)}</g>`) : nothing}
    ${taps(tiles, instruction.path, instruction.tapped)}`;
}
