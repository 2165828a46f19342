// The pig as an element: a real button with the rig inside.

import { createRandom } from '@igroteka/game-core/random';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import type { ReadonlySignal } from '@preact/signals-core';
import type { SoundName } from '../voice/sounds.ts';
import { createDirector, type Director } from './director.ts';
import { poseFor, stanceFor, type Condition } from './poses.ts';
import { createRig, type Rig } from './rig.ts';
import { at, line } from './shapes.ts';
import './pig.css';

type Directions = Pick<Director, 'react' | 'look' | 'perform' | 'bend' | 'knowTricks' | 'setSerious' | 'openMouth'>;

export interface Pig extends Directions, Pick<Rig, 'fit'> {
  button: HTMLButtonElement;
  show: (condition: Condition, stage: number) => void;
  setRunning: (running: boolean) => void;
}

const SNORE_MARK = `<span class="pig-z"><svg viewBox="-12 -12 24 24" stroke-linecap="round" stroke-linejoin="round">${line('M-8-9H8L-8 9H8', '#7f97e6', 4.5)}</svg></span>`;

/** Shown with the keyboard's focus: which arrow strokes which part of him. */
const KEY_HINTS = `<svg class="pig-keys" viewBox="0 0 400 400" stroke-linecap="round" stroke-linejoin="round">${
  [[200, 112, 0], [302, 286, 90], [200, 330, 180], [98, 286, 270]].map(([x, y, angle]) => (
    at(x, y, 1, line('M-7-7H7V7H-7Z', '#fff', 18) + line('M0 8V-8M-7-1L0-8L7-1', '#2b2533', 3.5), angle)
  )).join('')}</svg>`;

export function createPig(
  onSound: (name: SoundName, rate: number) => void,
  reducedMotion: ReadonlySignal<boolean>,
): Pig {
  const button = createElement('button', 'pig');
  button.innerHTML = `<span class="pig-box" aria-hidden="true"><span class="pig-breath"><svg viewBox="0 0 400 400"></svg></span><span class="pig-snores">${SNORE_MARK.repeat(3)}</span>${KEY_HINTS}</span>`;
  const rig = createRig();
  button.querySelector('.pig-breath svg')?.append(rig.element);

  const director = createDirector({
    rig,
    onSound,
    random: createRandom(Math.random()),
    onMotion(name) {
      if (name) button.dataset.motion = name;
      else delete button.dataset.motion;
    },
  });

  let running = false;
  const applyMode = () => director.setMode({ running, calm: reducedMotion.peek() });
  reducedMotion.subscribe(applyMode);
  button.addEventListener('pointerdown', director.press);

  return {
    ...director,
    button,
    fit: rig.fit,
    show(condition, stage) {
      const stance = stanceFor(condition);
      const pose = { ...poseFor(condition), age: stage };
      const { dataset } = button;
      if (dataset.activity !== condition.activity) dataset.activity = condition.activity;
      if (dataset.pose !== stance) dataset.pose = stance;
      director.hold(stance, pose);
    },
    setRunning(value) {
      running = value;
      applyMode();
    },
  };
}
