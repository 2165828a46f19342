// A tile is a layer of its own that only translates, so a move is one style change and no layout.
// Its gem is an image rather than inline SVG: 63 of those are a thousand boxes to repaint.
import { html, render } from 'lit-html';
import { GAP, type Direction } from '../../rules/board.ts';

/** A face and its shade, for each part of the board in the order of solving. */
const COLOURS = [
  ['#ff9b9e', '#b52350'], ['#ffc95c', '#b85c08'], ['#6fdcb4', '#0b7f6c'], ['#7cc7ff', '#1f58b8'],
  ['#c3a8ff', '#5f35bd'], ['#c3e268', '#4f8214'], ['#f1ecf8', '#7c729e'], ['#f9a8e8', '#a52a8f'],
];

const OUTLINE = 'M15 5H85L95 15V83L85 93H15L5 83V15Z';

/** The facets are translucent white and shade over the face, and `glow` is one more. */
const gemSvg = ([face, shade]: string[], glow: number): string => `
  <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-width="5" stroke-linejoin="round">
    <path d="${OUTLINE}" fill="${shade}" stroke="${shade}" transform="translate(0 3)"/>
    <path d="${OUTLINE}" fill="${face}" stroke="${face}"/>
    <g fill="${shade}">
      <path fill-opacity=".15" fill-rule="evenodd" d="M14 2.5H86L97.5 14V84L86 95.5H14L2.5 84V14ZM21 15L15 21V76L21 82H79L85 76V21L79 15Z"/>
      <path fill-opacity=".16" d="M96 14V84L86 94H14L21 82H79L85 76V21Z"/>
      <path fill-opacity=".22" d="M96 84L86 94H14L21 82H79L85 76Z"/>
      <path fill-opacity=".3" d="M96 84L86 94L79 82L85 76Z"/>
    </g>
    <g fill="#fff">
      <path fill-opacity="${glow}" d="${OUTLINE}"/>
      <path fill-opacity=".36" d="M4 84V14L14 4H86L96 14L85 21L79 15H21L15 21V76Z"/>
      <path fill-opacity=".32" d="M4 14L14 4H86L79 15H21L15 21Z"/>
      <path fill-opacity=".5" d="M14 4L21 15L15 21L4 14Z"/>
      <path fill-opacity=".2" d="M21 15H56L15 56V21ZM63 15H69L15 69V63Z"/>
    </g>
  </svg>`;

/** A CSS image of the gem for a part, counted from 0. */
const gemImage = (part: number, glow = 0): string => (
  `url("data:image/svg+xml,${encodeURIComponent(gemSvg(COLOURS[part], glow))}")`
);

/** In cells, across and down. */
export type Offset = readonly [number, number];

export const AT_REST: Offset = [0, 0];

export const VECTORS: Record<Direction, Offset> = {
  U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0],
};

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
export function colourTile(tile: HTMLElement, part: number): void {
  tile.style.setProperty('--gem', gemImage(part));
  tile.style.setProperty('--lit-gem', gemImage(part, GLOW));
}

/** Moves a tile to a cell. With an offset it follows a drag, and has no transition. */
export function placeTile(tile: HTMLElement, cell: number, size: number, held?: Offset): void {
  const [across, down] = held ?? AT_REST;
  const [left, top] = [(cell % size) + across, Math.floor(cell / size) + down];
  tile.classList.toggle('held', held !== undefined);
  tile.style.setProperty('transform', `translate(${left * 100}%, ${top * 100}%)`);
}
