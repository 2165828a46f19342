import type { ReadonlySignal } from '@preact/signals-core';
import { daylightAt } from './daylight.ts';
import { HELPINGS, ROOM } from './furniture.ts';
import type { Layout } from './layout.ts';
import './room.css';

export interface Room {
  arrange: (layout: Layout) => void;
  /** `food` is the share of the trough that is still full. */
  show: (hour: number, food: number) => void;
}

interface Touches {
  onTrough: () => void;
  onBall: () => void;
}

const BOUNCE_MS = 1250;
/** Heights, each reached at a share of the whole bounce. */
const ARCS = [[0, 0], [210, 0.26], [0, 0.52], [70, 0.68], [0, 0.84], [16, 0.92], [0, 1]];
const BOUNCE = ARCS.map(([height, offset]) => ({
  offset, translate: `0 ${-height}px`, rotate: `${offset}turn`, easing: height > 0 ? 'ease-in' : 'ease-out',
}));

/** Draws the room into an empty element. */
export function createRoom(
  parent: HTMLElement,
  reducedMotion: ReadonlySignal<boolean>,
  { onTrough, onBall }: Touches,
): Room {
  parent.innerHTML = ROOM;
  const helpings = parent.querySelectorAll('.room-food');
  let shown = '';

  const ball = parent.querySelector('.room-ball');
  ball?.addEventListener('click', () => {
    if (!reducedMotion.peek()) ball.animate(BOUNCE, BOUNCE_MS);
    onBall();
  });
  parent.querySelector('[data-part="trough"]')?.addEventListener('click', onTrough);

  function place(name: string, transform: string): void {
    for (const part of parent.querySelectorAll(`.room [data-part="${name}"]`)) part.setAttribute('transform', transform);
  }

  return {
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
