// The toy chest, which «Игрушки» opens in the room: the two games, his toys and his clothes.
import { createElement, mount } from '@igroteka/ui-kit/controls/mount';
import { closeOnBackWhile } from '@igroteka/ui-kit/page/back';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { unsafeHTML } from 'lit-html/directives/unsafe-html.js';
import { refusal } from '../../rules/events.ts';
import {
  isGarment, isToy, putOn, takeOff, type Find, type Garment, type Toy,
} from '../../rules/finds.ts';
import { GAMES } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { moreText, text } from '../../text/index.ts';
import { at, picture } from '../pig/shapes.ts';
import { BALL, BASKET } from '../room/furniture.ts';
import type { Scene } from '../room/scene.ts';
import { FIND_ART } from './art.ts';
import { TRICKS } from './tricks.ts';

/** With more finds than this, the chest's pictures are drawn smaller. */
const ROOMY_UP_TO = 5;
const GAME_ART = { ball: at(0, 0, 1.2, BALL), apples: at(0, 10, 1, BASKET) };

function item(label: string, art: string, onClick: () => void, isWorn?: boolean): TemplateResult {
  return html`<button type="button" aria-label=${label} title=${label} aria-pressed=${isWorn ?? nothing}
    @click=${onClick}>${unsafeHTML(picture(art))}</button>`;
}

/** Returns the function that opens and shuts it. `finds` are those that are at home. */
export function createChest(
  game: PetGame,
  scene: Scene,
  tray: HTMLElement,
  finds: ReadonlySignal<Find[]>,
): () => void {
  const isOpen = signal(false);
  const chest = createElement('div', 'panel chest');
  const opener = () => document.querySelector<HTMLElement>('.care .toys');
  const shut = (): void => { isOpen.value = false; };
  chest.setAttribute('role', 'group');

  /** A toy cheers him as a good move in a game does. If he cannot play, he says why. */
  function playWith(toy: Toy): void {
    const isWelcome = !refusal(game.pet.peek(), { type: 'good-move' });
    game.speech.moveOn();
    game.act('good-move');
    if (isWelcome) scene.pig.perform(toy, TRICKS[toy]);
  }

  function dress(garment: Garment, isWorn: boolean): void {
    game.keepsakes.change((kept) => (isWorn ? takeOff : putOn)(kept, garment));
    scene.sound('pop');
    if (isWorn || game.pet.peek().activity !== 'idle') return;
    game.speech.say(() => moreText.value.finds.finds[garment].name);
    scene.react('joy');
  }

  mount(chest, () => {
    const names = moreText.value.finds.finds;
    const { worn } = game.keepsakes.kept.value;
    chest.setAttribute('aria-label', text.value.toys);
    scene.element.toggleAttribute('data-many-finds', finds.value.length > ROOMY_UP_TO);
    return [
      GAMES.map((name) => item(text.value.play.things[name], GAME_ART[name], () => {
        shut();
        scene.things[name].click();
      })),
      finds.value.filter(isToy).map((id) => item(names[id].name, FIND_ART[id], () => playWith(id))),
      finds.value.filter(isGarment).map((id) => {
        const isWorn = worn.includes(id);
        return item(names[id].name, FIND_ART[id], () => dress(id, isWorn), isWorn);
      }),
    ];
  });

  isOpen.subscribe((open) => {
    opener()?.setAttribute('aria-expanded', String(open));
    scene.element.toggleAttribute('data-chest', open);
    if (open) {
      tray.prepend(chest);
      chest.querySelector('button')?.focus({ preventScroll: true });
    } else {
      if (chest.contains(document.activeElement)) opener()?.focus({ preventScroll: true });
      chest.remove();
    }
  });
  closeOnBackWhile(isOpen, shut);
  window.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog')) shut();
  });
  computed(() => game.pet.value.activity).subscribe((activity) => {
    if (activity !== 'idle' && activity !== 'playing') shut();
  });

  return () => {
    scene.sound('click');
    isOpen.value = !isOpen.peek();
  };
}
