// Marks over the tiles, drawn in an SVG in which a cell is 100 units. Each mark of a goal has a
// shape of its own, so none relies on colour: a ring on the tile, a frame at its target, a lock on
// what must stay, and arrows for the gap.
import {
  createElement, mount, styles, type View,
} from '@igroteka/ui-kit/controls/mount';
import { computed } from '@preact/signals-core';
import { html, nothing, svg } from 'lit-html';
import { GAP, sizeOf } from '../../rules/board.ts';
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
  const element = board.element.appendChild(createElement('div', 'overlay'));
  const side = computed(() => sizeOf(stage.state.value.tiles) * CELL);
  const unmount = mount(element, () => html`
    <svg viewBox="0 0 ${side.value} ${side.value}" aria-hidden="true">${drawing()}</svg>`);
  closed.addEventListener('abort', () => {
    unmount();
    element.remove();
  });
}

const RING = 'M14 3H86L97 14V86L86 97H14L3 86V14Z';
const FRAME = 'M9 30V9H30M70 9H91V30M91 70V91H70M30 91H9V70';
/** It lies across the seam of two cells, clear of both their numbers. */
const ARROW = 'M-20-6H0V-16L21 0 0 16V6H-20Z';

const outlined = (shape: string): unknown => svg`<path class="casing" d=${shape} /><path class="core" d=${shape} />`;

const badge = (tile: number, x: number, y: number): unknown => svg`
  <rect x=${x} y=${y} width="32" height="24" rx="8" /><text x=${x + 16} y=${y + 19}>${tile}</text>`;

function arrows({ tiles, path }: Instruction): unknown {
  if (path.length === 0) return nothing;
  const points = [tiles.indexOf(GAP), ...path]
    .map((cell) => cornerOf(sizeOf(tiles), cell).map((edge) => edge + CELL / 2));
  return svg`
    <circle class="start" cx=${points[0][0]} cy=${points[0][1]} r="11" />
    ${path.map((cell, step) => {
      const [[x, y], [toX, toY]] = [points[step], points[step + 1]];
      const turn = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      return svg`<g data-step=${cell} transform="translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${turn})"><path d=${ARROW} /></g>`;
    })}`;
}

/** A pair rolls in one tile after the other, so it has one frame at a time. */
export function framesOf({ tiles, goal }: Instruction): { cell: number; tile: number }[] {
  const frames = goal.targets.map((cell, place) => ({ cell, tile: goal.tiles[place] }));
  return goal.kind === 'roll' ? frames.filter(({ cell, tile }) => tiles[cell] !== tile).slice(0, 1) : frames;
}

export function goalMarks(app: App, instruction: Instruction | undefined): unknown {
  if (!instruction || instruction.help === 'none') return nothing;
  const { tiles, goal } = instruction;
  const corner = (cell: number): number[] => cornerOf(sizeOf(tiles), cell);
  const at = (cell: number): string => `translate(${corner(cell).join(' ')})`;
  // The ring slides with its tile, and only a style can do that.
  const following = (tile: number): unknown => styles({
    transform: `translate(${corner(tiles.indexOf(tile)).join('px, ')}px)`, '--slide': `${slideMs(app)}ms`,
  });
  const isForGap = goal.kind === 'round';
  // In the last corner each tile stands in another's frame, and rings would only clutter it.
  const ringed = isForGap || goal.kind === 'spin' ? [] : goal.tiles;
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
        ${outlined(FRAME)}${isForGap ? nothing : badge(tile, 64, 72)}
      </g>`)}
    ${isUnnumbered ? goal.stage.tiles.map((tile) => svg`
      <g class="name" transform=${at(tiles.indexOf(tile))}>${badge(tile, 5, 5)}</g>`) : nothing}
    ${arrows(instruction)}`;
}
