// A tile is a layer of its own that only translates, so a move is one style change and no layout.
import { html, render } from 'lit-html';
import { GAP } from '../../rules/board.ts';
import { gemImage } from './gem.ts';

/** In cells, across and down. */
export type Offset = readonly [number, number];

export const AT_REST: Offset = [0, 0];

const GLOW = 0.22;

export function createTile(tile: number, size: number): HTMLElement {
  const element = document.createElement('span');
  const home = (tile || size * size) - 1;
  const [row, column] = [Math.floor(home / size), home % size];
  element.style.setProperty('--row', String(row));
  element.style.setProperty('--column', String(column));
  element.className = tile === GAP ? 'gap' : 'tile';
  if (tile !== GAP) {
    element.dataset.tile = String(tile);
    render(html`<i></i><b>${tile}</b>`, element);
  }
  return element;
}

/** `part` is the colour's place in the order of solving. */
export function colour(tile: HTMLElement, part: number): void {
  tile.style.setProperty('--gem', gemImage(part));
  tile.style.setProperty('--lit-gem', gemImage(part, GLOW));
}

/** Sends a tile to a cell. With an offset it is held there by a hand, and does not slide. */
export function place(tile: HTMLElement, cell: number, size: number, held?: Offset): void {
  const [across, down] = held ?? AT_REST;
  const [left, top] = [(cell % size) + across, Math.floor(cell / size) + down];
  tile.classList.toggle('held', held !== undefined);
  tile.style.setProperty('transform', `translate(${left * 100}%, ${top * 100}%)`);
}
