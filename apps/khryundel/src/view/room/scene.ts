// The pig in his room. It fills its parent, and keeps him inside `clearing`, the box that the
// page's controls leave free.

import { createElement } from '@igroteka/ui-kit/controls/mount';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import { createPig, type Pig } from '../pig/pig.ts';
import type { Condition } from '../pig/poses.ts';
import type { ReactionMotion } from '../pig/repertoire.ts';
import { layOut, type RoomLayout } from './layout.ts';
import { createRoom, type RoomView } from './room.ts';
import type { SoundName } from '../voice/sounds.ts';
import './scene.css';

export type { ReactionMotion };

export interface SceneState extends Condition {
  /** 0 for a piglet, 1 for a youngster, 2 when grown. */
  stage: number;
  lamp: boolean;
  /** Local time, from 0 to 24. */
  hour: number;
  /** From 0 for January. */
  month: number;
  labels: { pig: string; lamp: string };
}

interface SceneOptions {
  /** An empty box in the page's layout, which no control covers. */
  clearing: HTMLElement;
  reducedMotion: ReadonlySignal<boolean>;
  onPig: () => void;
  onLamp: () => void;
  onTrough: () => void;
}

type SoundListener = (name: SoundName, rate: number) => void;

export interface Point { x: number; y: number }

export interface Scene {
  element: HTMLElement;
  pig: Pig;
  /** Buttons over the food in the trough, the ball and the basket. */
  things: Record<'food' | 'ball' | 'apples', HTMLElement>;
  layout: ReadonlySignal<RoomLayout>;
  /** From page pixels to the drawing's units, measured from his hooves. */
  toRoom: (point: Point) => Point;
  decorate: RoomView['decorate'];
  sound: (name: SoundName, rate?: number) => void;
  /** Sets who plays the scene's sounds. */
  onSound: (listener: SoundListener) => void;
  show: (state: SceneState) => void;
  react: Pig['react'];
  /** While false there are no frames, timers or sounds, and changes take no time. */
  setRunning: (running: boolean) => void;
}

/** In the drawing's units: the height of his eyes, and how far off he looks fully aside. */
const EYE_HEIGHT = 210;
const FIELD_OF_VIEW = 160;

/** From the middle of the trough to the food in it, in the trough's own units. */
const FOOD_HEIGHT = 52;
/**
 * With fewer pixels to a unit, the room is too small for all its buttons: the foods lie in a row at
 * his feet, and the day's find takes the place of the toys, which are in the chest too.
 */
const CRAMPED_UNIT = 0.42;
/** The bubble's tail reaches down towards a point this high above his hooves. */
const TAIL = { height: 380, leastPx: 9, mostPx: 24 };

function setLabel(button: HTMLElement, label: string): void {
  if (button.getAttribute('aria-label') !== label) button.setAttribute('aria-label', label);
}

function setVariables(element: HTMLElement, values: Record<string, number>, unit = ''): void {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, `${value}${unit}`);
}

export function createScene({
  clearing, reducedMotion, onPig, onLamp, onTrough,
}: SceneOptions): Scene {
  let soundListener: SoundListener | undefined;
  const sound: Scene['sound'] = (name, rate = 1) => soundListener?.(name, rate);
  const element = createElement('div', 'scene');
  const lamp = createElement('button', 'scene-lamp');
  const pig = createPig(sound, reducedMotion);
  const room = createRoom(element, onTrough);
  const thing = (name: string) => createElement('button', `scene-thing scene-${name}`);
  const things = { food: thing('food'), ball: thing('ball'), apples: thing('apples') };
  element.append(pig.button, lamp, ...Object.values(things));
  pig.button.addEventListener('click', () => onPig());
  lamp.addEventListener('click', () => {
    sound('click');
    onLamp();
  });

  const layout = signal(layOut(0, 0, {
    x: 0, y: 0, width: 0, height: 0,
  }));
  let corner = { x: 0, y: 0 };
  let satietyBeforeMeal = 0;

  const observer = new ResizeObserver(() => {
    if (!element.isConnected) return;
    const whole = element.getBoundingClientRect();
    const free = clearing.getBoundingClientRect();
    corner = { x: whole.x + window.scrollX, y: whole.y + window.scrollY };
    layout.value = layOut(whole.width, whole.height, {
      x: free.x - whole.x, y: free.y - whole.y, width: free.width, height: free.height,
    });
    const {
      origin, pull, unit, spots: {
        trough, floor, ball, apples,
      },
    } = layout.value;
    room.arrange(layout.value);
    element.toggleAttribute('data-arranged', true);
    element.toggleAttribute('data-cramped', unit < CRAMPED_UNIT);
    const tail = Math.min(TAIL.mostPx, origin.y - TAIL.height * unit - (free.y - whole.y));
    clearing.parentElement?.style.setProperty('--tail', `${Math.max(TAIL.leastPx, tail)}px`);
    setVariables(element, { unit, 'trough-scale': trough.scale });
    setVariables(element, { ...origin, 'pull-x': pull.x, 'pull-y': pull.y }, 'px');
    const food = { x: trough.x, y: trough.y - FOOD_HEIGHT * trough.scale };
    for (const [name, { x, y }] of Object.entries({
      food, floor, ball, apples,
    })) {
      setVariables(element, { [`${name}-x`]: origin.x + x * unit, [`${name}-y`]: origin.y + y * unit }, 'px');
    }
  });
  observer.observe(element);
  observer.observe(clearing);

  function toRoom({ x, y }: Point): Point {
    const { origin, unit } = layout.peek();
    return { x: (x - corner.x - origin.x) / unit, y: (y - corner.y - origin.y) / unit };
  }

  function watch({ pageX, pageY }: PointerEvent): void {
    const point = toRoom({ x: pageX, y: pageY });
    const [x, y] = [point.x, point.y + EYE_HEIGHT];
    const distance = Math.max(FIELD_OF_VIEW, Math.hypot(x, y));
    pig.look(x / distance, y / distance);
  }
  document.addEventListener('pointermove', watch);
  document.addEventListener('pointerdown', watch);

  return {
    element,
    pig,
    things,
    layout,
    toRoom,
    decorate: room.decorate,
    sound,
    onSound(listener) { soundListener = listener; },
    react: pig.react,
    show(state) {
      const dead = state.activity === 'dead';
      const eating = state.activity === 'eating' && !state.byHand;
      // The trough holds one meal, however hungry he is, and is filled again afterwards.
      satietyBeforeMeal = eating ? Math.min(satietyBeforeMeal, state.satiety) : state.satiety;
      const food = eating ? (100 - state.satiety) / Math.max(1, 100 - satietyBeforeMeal) : 1;
      room.show(state.hour, state.month, food);
      element.toggleAttribute('data-dark', !state.lamp && !dead);
      // The room is hidden after death, so move the focus to the pig.
      if (dead && element.contains(document.activeElement)) {
        pig.button.focus({ preventScroll: true });
      }
      element.toggleAttribute('data-heaven', dead);
      setLabel(pig.button, state.labels.pig);
      setLabel(lamp, state.labels.lamp);
      pig.show(state, state.stage);
    },
    setRunning(running) {
      element.toggleAttribute('data-running', running);
      pig.setRunning(running);
    },
  };
}
