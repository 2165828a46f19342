import { daylightAt } from './daylight.ts';
import { HELPINGS, ROOM } from './furniture.ts';
import type { Layout } from './layout.ts';
import './room.css';

const LAYERS = ['wall', 'front', 'sill', 'glowing'] as const;

/** Shapes in the room's units. The night's veil dims the first two layers only. */
export type Decor = Partial<Record<(typeof LAYERS)[number], string>>;

export interface Room {
  decorate: (decor: readonly Decor[]) => void;
  arrange: (layout: Layout) => void;
  /** `food` is the share of the trough that is still full. */
  show: (hour: number, food: number) => void;
}

/** Draws the room into an empty element. */
export function createRoom(parent: HTMLElement, onTrough: () => void): Room {
  parent.innerHTML = ROOM;
  const helpings = parent.querySelectorAll('.room-food');
  let shown = '';

  parent.querySelector('[data-part="trough"]')?.addEventListener('click', onTrough);

  function place(name: string, transform: string): void {
    for (const part of parent.querySelectorAll(`.room [data-part="${name}"]`)) part.setAttribute('transform', transform);
  }

  return {
    decorate(decor) {
      for (const layer of LAYERS) {
        const group = parent.querySelector(`[data-part="decor-${layer}"]`);
        if (group) group.innerHTML = decor.map((piece) => piece[layer] ?? '').join('');
      }
    },
    arrange({ view, spots }) {
      parent.querySelector('.room')?.setAttribute('viewBox', `${view.x} ${view.y} ${view.width} ${view.height}`);
      for (const [name, { x, y, scale }] of Object.entries(spots)) place(name, `translate(${x} ${y}) scale(${scale})`);
      // The lamp's pole is as long as it takes to reach the floor.
      const foot = spots.floor.y + 28;
      const neck = spots.lamp.y + 60;
      place('stand', `translate(${spots.lamp.x} ${foot})`);
      place('pole', `translate(${spots.lamp.x} ${neck}) scale(1 ${foot - neck - 8})`);
    },
    show(hour, food) {
      const { phase, x, y } = daylightAt(hour);
      const left = Math.ceil(food * HELPINGS);
      const wanted = [phase, x, y, left].join();
      if (wanted === shown) return;
      shown = wanted;
      parent.dataset.time = phase;
      place('sun', `translate(${x} ${y})`);
      helpings.forEach((helping, index) => helping.toggleAttribute('data-eaten', index >= left));
    },
  };
}
