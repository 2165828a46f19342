// The pig in his room. It fills its parent, and keeps him inside the clearing that the page leaves.

import { createElement } from '@igroteka/ui-kit/controls/mount';
import type { ReadonlySignal } from '@preact/signals-core';
import type { Reaction } from '../pig/director.ts';
import { createPig } from '../pig/pig.ts';
import type { Condition } from '../pig/poses.ts';
import { layOut } from './layout.ts';
import { createRoom } from './room.ts';
import type { SoundName } from '../voice/sounds.ts';
import './scene.css';

export type { Reaction };

export interface SceneState extends Condition {
  /** 0 for a piglet, 1 for a youngster, 2 when grown. */
  stage: number;
  lamp: boolean;
  /** Local time, from 0 to 24. */
  hour: number;
  labels: { pig: string; lamp: string };
}

interface SceneOptions {
  /** An empty box in the page's layout, which no control covers. */
  clearing: HTMLElement;
  reducedMotion: ReadonlySignal<boolean>;
  onPig: () => void;
  onLamp: () => void;
  onTrough: () => void;
  onSound: (name: SoundName, rate: number) => void;
}

export interface Scene {
  element: HTMLElement;
  /** An empty slot for a bubble; its bottom centre is just above his head. */
  speech: HTMLElement;
  show: (state: SceneState) => void;
  react: (reaction: Reaction) => void;
  /** While false there are no frames, timers or sounds, and changes take no time. */
  setRunning: (running: boolean) => void;
}

/** In the drawing's units: the height of his eyes, and how far off he looks fully aside. */
const EYE_HEIGHT = 210;
const FIELD_OF_VIEW = 160;

const BALL_ANSWERS: Partial<Record<string, Reaction>> = { asleep: 'asleep', eating: 'busy' };

function setLabel(button: HTMLElement, label: string): void {
  if (button.getAttribute('aria-label') !== label) button.setAttribute('aria-label', label);
}

function setVariables(element: HTMLElement, values: Record<string, number>, unit = ''): void {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, `${value}${unit}`);
}

export function createScene({
  clearing, reducedMotion, onPig, onLamp, onTrough, onSound,
}: SceneOptions): Scene {
  const element = createElement('div', 'scene');
  const speech = createElement('div', 'scene-speech');
  const lamp = createElement('button', 'scene-lamp');
  const pig = createPig(onSound, reducedMotion);
  const room = createRoom(element, reducedMotion, {
    onTrough,
    onBall() {
      onSound('bounce', 1);
      const { pose = '' } = pig.button.dataset;
      pig.react(BALL_ANSWERS[pose] ?? 'watch-ball');
    },
  });
  element.append(pig.button, lamp, speech);
  pig.button.addEventListener('click', () => onPig());
  lamp.addEventListener('click', () => {
    onSound('click', 1);
    onLamp();
  });

  let eyes = { x: 0, y: 0, unit: 1 };
  let satietyBeforeMeal = 0;

  const observer = new ResizeObserver(() => {
    const whole = element.getBoundingClientRect();
    const free = clearing.getBoundingClientRect();
    const layout = layOut(whole.width, whole.height, {
      x: free.x - whole.x, y: free.y - whole.y, width: free.width, height: free.height,
    });
    const { origin, pull, unit } = layout;
    room.arrange(layout);
    element.toggleAttribute('data-arranged', true);
    setVariables(element, { unit });
    setVariables(element, { ...origin, 'pull-x': pull.x, 'pull-y': pull.y }, 'px');
    eyes = { x: whole.x + origin.x, y: whole.y + origin.y - EYE_HEIGHT * unit, unit };
  });
  observer.observe(element);
  observer.observe(clearing);

  function watch({ pageX, pageY }: PointerEvent): void {
    const [x, y] = [(pageX - eyes.x) / eyes.unit, (pageY - eyes.y) / eyes.unit];
    const distance = Math.max(FIELD_OF_VIEW, Math.hypot(x, y));
    pig.look(x / distance, y / distance);
  }
  document.addEventListener('pointermove', watch);
  document.addEventListener('pointerdown', watch);

  return {
    element,
    speech,
    react: pig.react,
    show(state) {
      const dead = state.activity === 'dead';
      const eating = state.activity === 'eating';
      // The trough holds one meal, however hungry he is, and is filled again afterwards.
      satietyBeforeMeal = eating ? Math.min(satietyBeforeMeal, state.satiety) : state.satiety;
      const food = eating ? (100 - state.satiety) / Math.max(1, 100 - satietyBeforeMeal) : 1;
      room.show(state.hour, food);
      element.toggleAttribute('data-dark', !state.lamp && !dead);
      // The lamp is not in heaven, and the keyboard must not lose its place with it.
      if (dead && lamp.matches(':focus')) pig.button.focus({ preventScroll: true });
      element.toggleAttribute('data-heaven', dead);
      setLabel(pig.button, state.labels.pig);
      setLabel(lamp, state.labels.lamp);
      const crown = pig.show(state, state.stage);
      setVariables(speech, { 'crown-x': crown.x, 'crown-y': crown.y });
    },
    setRunning(running) {
      element.toggleAttribute('data-running', running);
      pig.setRunning(running);
    },
  };
}
