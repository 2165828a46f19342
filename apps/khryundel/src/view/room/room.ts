// The room as an element: its furniture in place, the hour, the season, and his finds.
import { HELPINGS, ROOM } from './furniture.ts';
import type { RoomLayout } from './layout.ts';
import './room.css';

export interface Daylight {
  phase: 'dawn' | 'day' | 'dusk' | 'night';
  /** The sun, or at night the moon, in the window's units. */
  x: number;
  y: number;
}

const SUNRISE = 5.5;
const MORNING = 8;
const EVENING = 18;
const SUNSET = 21;

function phaseAt(hour: number): Daylight['phase'] {
  if (hour < SUNRISE || hour >= SUNSET) return 'night';
  if (hour < MORNING) return 'dawn';
  return hour < EVENING ? 'day' : 'dusk';
}

export function daylightAt(hour: number): Daylight {
  const phase = phaseAt(hour);
  const dayLength = SUNSET - SUNRISE;
  const night = phase === 'night';
  const journey = night
    ? ((hour - SUNSET + 24) % 24) / (24 - dayLength)
    : (hour - SUNRISE) / dayLength;
  const height = Math.sqrt(Math.sin(journey * Math.PI));
  // The moon keeps to one pane, where it is always seen whole.
  if (night) return { phase, x: Math.round(34 + 16 * journey), y: Math.round(88 - 20 * height) };
  return { phase, x: Math.round(130 * journey - 65), y: Math.round(180 - 128 * height) };
}

const SEASONS = ['winter', 'spring', 'summer', 'autumn'] as const;

/** Of the northern hemisphere. January is month 0. */
export const seasonOf = (month: number) => SEASONS[Math.floor(((month + 1) % 12) / 3)];

const LAYERS = ['wall', 'front', 'sill', 'glowing'] as const;

/** Shapes in the room's units. The night's veil dims the first two layers only. */
export type Decor = Partial<Record<(typeof LAYERS)[number], string>>;

export interface RoomView {
  decorate: (decor: readonly Decor[]) => void;
  arrange: (layout: RoomLayout) => void;
  /** `food` is the share of the trough that is still full. */
  show: (hour: number, month: number, food: number) => void;
}

/** Draws the room into an empty element. */
export function createRoom(parent: HTMLElement, onTrough: () => void): RoomView {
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
    show(hour, month, food) {
      const { phase, x, y } = daylightAt(hour);
      const left = Math.ceil(food * HELPINGS);
      const wanted = [phase, x, y, month, left].join();
      if (wanted === shown) return;
      shown = wanted;
      parent.dataset.time = phase;
      parent.dataset.season = seasonOf(month);
      place('sun', `translate(${x} ${y})`);
      helpings.forEach((helping, index) => helping.toggleAttribute('data-eaten', index >= left));
    },
  };
}
