// A drawing over the tiles, in which a cell is 100 units. It is on the page only while it is used.
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import { sizeOf } from '../../rules/board.ts';
import type { App } from '../app.ts';
import './overlay.css';

export const CELL = 100;

/** The top left corner of a cell. */
export const cornerOf = (size: number, cell: number): [x: number, y: number] => (
  [(cell % size) * CELL, Math.floor(cell / size) * CELL]
);

/** Returns its unbinding. */
export function drawOverBoard({ board, stage }: App, drawing: View): () => void {
  const element = board.element.appendChild(createElement('div', 'overlay'));
  const side = computed(() => sizeOf(stage.state.value.tiles) * CELL);
  const unmount = mount(element, () => html`
    <svg viewBox="0 0 ${side.value} ${side.value}" aria-hidden="true">${drawing()}</svg>`);
  return () => {
    unmount();
    element.remove();
  };
}
