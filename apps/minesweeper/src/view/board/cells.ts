// The grid's elements. Ten thousand cells are too many to render on each click, so the grid
// remembers what it shows and touches only the cells that differ.
import type { Size } from '../../rules/grid.ts';
import {
  LOOK, type LookName, LOOKS, STAR,
} from './looks.ts';

/** Something drawn on a cell, over the game itself: the start, a part of a proof, the odds. */
export interface Note {
  mark?: 'safe' | 'mine' | 'known' | 'clue' | 'near' | 'shared' | 'guess' | 'last'
  | 'if-mine' | 'if-safe' | 'cleared' | 'clash';
  /** A chance of a mine, in percent. */
  odds?: number;
  /** Short enough for a cell. */
  text?: string;
  /** The same in words, for the cell's label. */
  label: string;
}

export type NotedCell = [cell: number, note: Note];
export type Notes = ReadonlyMap<number, Note>;
export type Labeller = (row: number, column: number, look: LookName) => string;

export interface Cells {
  size: Size;
  rows: HTMLElement[];
  elements: HTMLElement[];
  /** Shows these looks, and returns the cells that changed. */
  patch: (looks: Uint8Array) => number[];
  annotate: (notes: Notes) => void;
  relabel: (labeller: Labeller) => void;
}

function create(role: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}

function textOf(look: number): string {
  if (look === LOOK.question) return '?';
  return look > 0 && look <= 8 ? LOOKS[look] : '';
}

function setData(element: HTMLElement, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

const SLICE = 2000;

/**
 * Gives a function that draws the cells in sight at once. Thousands that change out of sight would
 * delay the frame that the player waits for, so they are drawn after it, a slice at a time.
 */
function withBacklog(
  draw: (cell: number) => void,
  inSight: (cells: readonly number[]) => number[],
): (cells: readonly number[]) => void {
  const backlog: number[] = [];

  function drawSlice(): void {
    backlog.splice(0, SLICE).forEach(draw);
    if (backlog.length > 0) setTimeout(drawSlice);
  }

  return (cells) => {
    const now = cells.length > SLICE ? inSight(cells) : cells;
    now.forEach(draw);
    if (now.length === cells.length) return;
    backlog.push(...cells);
    requestAnimationFrame(() => requestAnimationFrame(drawSlice));
  };
}

export function createCells(
  size: Size,
  firstLooks: Uint8Array,
  firstLabeller: Labeller,
  inSight: (cells: readonly number[]) => number[],
): Cells {
  const { width, height } = size;
  let shown = firstLooks;
  let labeller = firstLabeller;
  let notes: Notes = new Map();

  const rows = Array.from({ length: height }, () => create('row'));
  const elements = Array.from({ length: width * height }, (_, cell) => {
    const element = create('gridcell');
    element.setAttribute('data-index', String(cell));
    rows[Math.floor(cell / width)].append(element);
    return element;
  });

  function draw(cell: number): void {
    const element = elements[cell];
    const look = shown[cell];
    const note = notes.get(cell);
    const label = labeller(Math.floor(cell / width) + 1, (cell % width) + 1, LOOKS[look]);
    const text = note?.text ?? textOf(look);
    element.setAttribute('data-cell', LOOKS[look]);
    element.toggleAttribute('data-star', look === STAR);
    element.setAttribute('aria-label', note ? `${label}, ${note.label}` : label);
    if (text || element.firstChild) element.textContent = text;
  }

  function drawNote(cell: number): void {
    const { mark, odds } = notes.get(cell) ?? {};
    // Five shades are all that the eye tells apart; 0 and 6 are certainty.
    const shade = odds === undefined ? undefined : Math.ceil(odds / 20) + Number(odds === 100);
    setData(elements[cell], 'data-mark', mark);
    setData(elements[cell], 'data-odds', shade?.toString());
    draw(cell);
  }

  const drawAll = (): void => elements.forEach((_, cell) => draw(cell));
  const drawChanged = withBacklog(draw, inSight);
  drawAll();

  return {
    size,
    rows,
    elements,
    patch(looks) {
      const changed: number[] = [];
      for (let cell = 0; cell < looks.length; cell += 1) {
        if (looks[cell] !== shown[cell]) changed.push(cell);
      }
      shown = looks;
      drawChanged(changed);
      return changed;
    },
    annotate(next) {
      const old = notes;
      notes = next;
      for (const cell of old.keys()) if (!next.has(cell)) drawNote(cell);
      for (const [cell, { label, mark, text }] of next) {
        const was = old.get(cell);
        if (was?.label !== label || was.mark !== mark || was.text !== text) drawNote(cell);
      }
    },
    relabel(next) {
      if (next === labeller) return;
      labeller = next;
      drawAll();
    },
  };
}

/** A page translator may wrap a cell's number in elements of its own. */
const dataOf = (target: EventTarget | null): DOMStringMap | undefined => (
  target instanceof Element ? target.closest<HTMLElement>('[data-index]')?.dataset : undefined
);

export function cellAt(target: EventTarget | null): number | undefined {
  const index = dataOf(target)?.index;
  return index === undefined ? undefined : Number(index);
}

export const isOpen = (target: EventTarget | null): boolean => Number(dataOf(target)?.cell) >= 0;
