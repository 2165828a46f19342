// The field of a game on the screen. Everything on it is a layer of its own, moved by a transform,
// so a frame of a game costs no layout and no painting.
import { createElement } from '@igroteka/ui-kit/controls/mount';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { FIELD, type Round } from '../../rules/games/round.ts';
import type { Match } from '../../state/match.ts';
import { picture } from '../pig/shapes.ts';
import type { Scene } from '../room/scene.ts';

/** Changing `angle` makes the browser sort its layers again; the other fields do not. */
export interface Place { x: number; y: number; scale?: number; angle?: number }

export interface GameField {
  /** Takes the player's input, over the whole scene. */
  field: HTMLElement;
  /** A picture that is 112 of its own units wide. One on the ground lies under him. */
  sprite: (shapes: string, layer?: 'ground') => HTMLElement;
  put: (sprite: HTMLElement, place: Place) => void;
  /** Places him by the position of his hooves. */
  putPig: (place: Place) => void;
  /** He gives under a weight and springs back, which costs no frame of the rig. */
  bumpPig: () => void;
  /** A word or a number that floats up and fades. */
  pop: (words: string, place: Place) => void;
  fieldX: (event: PointerEvent) => number;
  remove: () => void;
}

/** A wide screen spreads the field out by at most this, which changes no distance in the rules. */
const WIDEST_STRETCH = 1.45;
/** Sideways, the score stands beside the field, which so gets the whole height. */
const SIDE_PANEL_PX = 250;
const LEAST_SIDEWAYS_PX = 460;
const BUMP_MS = 190;
const POP_MS = 700;

export function openField(
  scene: Scene,
  { backdrop, pigSize }: { backdrop: string; pigSize: number },
  { reducedMotion: calm, layout }: Viewport,
): GameField {
  const ground = createElement('div', 'game-ground');
  const field = createElement('div', 'game-field');
  const pig = scene.pig.button;
  ground.innerHTML = `<svg class="game-backdrop" aria-hidden="true" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">${backdrop}</svg>`;
  pig.before(ground);
  pig.after(field);

  let frame = {
    left: 0, top: 0, unit: 1, stride: 1,
  };
  const stopFitting = scene.layout.subscribe(({ clearing: free, view, unit: roomUnit }) => {
    const [width, height] = [view.width * roomUnit, view.height * roomUnit];
    const isSideways = layout.peek() === 'row' && width >= LEAST_SIDEWAYS_PX;
    const clearing = isSideways ? { x: 0, y: 0, width: width - SIDE_PANEL_PX } : free;
    const unit = Math.min(clearing.width / FIELD.width, (height - clearing.y) / FIELD.height) || 1;
    const stride = Math.min(clearing.width / FIELD.width, unit * WIDEST_STRETCH) || 1;
    const left = clearing.x + (clearing.width - FIELD.width * stride) / 2;
    const top = clearing.y + (height - clearing.y - FIELD.height * unit) * 0.6;
    frame = {
      left, top, unit, stride,
    };
    // The backdrop is drawn around the middle of the field, and is never stretched.
    const middle = left + (FIELD.width * stride) / 2;
    ground.firstElementChild?.setAttribute('viewBox', [-middle, -top, width, height].map((px) => px / unit).join(' '));
    const sizes = {
      sprite: 112 * unit, 'pig-span': 100 * pigSize * unit, 'field-x': middle, 'field-top': clearing.y, 'field-width': FIELD.width * stride, 'side-panel': SIDE_PANEL_PX,
    };
    for (const [name, px] of Object.entries(sizes)) scene.element.style.setProperty(`--${name}`, `${px}px`);
  });

  const transformOf = ({
    x, y, scale = 1, angle = 0,
  }: Place): string => `translate(${(frame.left + x * frame.stride).toFixed(1)}px, ${(frame.top + y * frame.unit).toFixed(1)}px) rotate(${angle.toFixed(1)}deg) scale(${scale.toFixed(3)})`;

  return {
    field,
    sprite(shapes, layer) {
      const sprite = createElement('div', 'game-sprite');
      sprite.innerHTML = picture(shapes);
      sprite.style.transform = 'scale(0)';
      return (layer ? ground : field).appendChild(sprite);
    },
    put(sprite, place) {
      sprite.style.transform = transformOf(place);
    },
    putPig(place) {
      pig.style.transform = transformOf(place);
    },
    bumpPig() {
      if (!calm.peek()) pig.querySelector('.pig-breath')?.animate({ transform: ['none', 'scale(1.08, .9)', 'none'] }, BUMP_MS);
    },
    pop(words, place) {
      const label = field.appendChild(createElement('b', 'game-pop'));
      label.textContent = words;
      label.setAttribute('aria-hidden', 'true');
      const risen = calm.peek() ? place : { ...place, y: place.y - 50, scale: 1.25 };
      label.animate({ transform: [place, risen].map(transformOf), opacity: [1, 1, 0] }, { duration: POP_MS, easing: 'ease-out' })
        .addEventListener('finish', () => label.remove());
    },
    fieldX: ({ pageX }) => (pageX - frame.left) / frame.stride,
    remove() {
      stopFitting();
      ground.remove();
      field.remove();
      pig.style.transform = '';
    },
  };
}

/** A game on the screen. Any `x` is in the field's units. */
export interface GameControls {
  /** A round is about to begin. */
  prepare: () => void;
  /** Moves the game on by so many seconds, and draws it. */
  frame: (seconds: number) => void;
  /** The pointer has come down, has moved, or has come up. */
  point: (phase: 'down' | 'move' | 'up', x: number) => void;
  /** A key has gone down or up: -1 is left, 1 is right, 0 is the middle. */
  key: (side: number, isDown: boolean) => void;
}

/** The parts that differ from game to game. What they share is in `games.ts`. */
export interface GameView<State extends Round> {
  /** Drawn around the middle of the field's top edge. */
  backdrop: string;
  /** Field units to one of the pig's. */
  pigSize: number;
  /** The scores that earn one, two and three stars. */
  stars: readonly number[];
  deal: () => State;
  play: (match: Match<State>, court: GameField, scene: Scene) => GameControls;
}
