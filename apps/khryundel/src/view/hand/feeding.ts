// Feeding by hand. A piece is dragged out of the trough; or a press lays the three foods out, and
// one that is pressed travels to his mouth by itself.
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { effect, type ReadonlySignal } from '@preact/signals-core';
import { refusal } from '../../rules/events.ts';
import { favouriteOf } from '../../rules/keepsakes.ts';
import { FOODS, type Food } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { EAGER, munch, SMELL } from '../pig/handling.ts';
import { foodShape } from '../pig/meals.ts';
import { picture } from '../pig/shapes.ts';
import type { Point, Scene } from '../room/scene.ts';
import { watchDrags } from './drag.ts';

/** In the drawing's units from his hooves, and from his mouth. */
const MOUTH = { x: 0, y: -122 };
const REACH = { bite: 44, drop: 130, smell: 120 };
const TRAVEL_MS = { pressed: 800, dropped: 160, back: 260 };

const fromMouth = ({ x, y }: Point): number => Math.hypot(x - MOUTH.x, y - MOUTH.y);

export function enableFeeding(game: PetGame, scene: Scene, calm: ReadonlySignal<boolean>): void {
  const { pig, things: { food: trough } } = scene;
  const choice = createElement('div', 'foods');
  trough.after(choice);
  const inHand = new Set<HTMLElement>();

  function layOut(open: boolean): void {
    if (!open && choice.contains(document.activeElement)) trough.focus({ preventScroll: true });
    choice.hidden = !open;
    trough.setAttribute('aria-expanded', String(open));
  }

  function pickUp(food: Food, from: Point) {
    const piece = createElement('div', 'piece');
    piece.innerHTML = picture(foodShape(food));
    scene.element.append(piece);
    inHand.add(piece);
    scene.sound('pop');
    const event = { type: 'piece', food } as const;
    if (!refusal(game.pet.peek(), event)) pig.bend(EAGER);

    const place = ({ x, y }: Point): void => {
      const { unit } = scene.layout.peek();
      piece.style.transform = `translate(${x * unit}px, ${y * unit}px)`;
    };
    function putDown(): void {
      piece.remove();
      inHand.delete(piece);
      if (inHand.size === 0) pig.bend({});
    }
    function travel(to: Point, ms: number, arrive: () => void): void {
      const start = piece.style.transform;
      place(to);
      if (!calm.peek()) piece.animate({ transform: [start, piece.style.transform] }, { duration: ms, easing: 'ease-in-out' });
      setTimeout(arrive, ms);
    }
    const putBack = (): void => travel(from, TRAVEL_MS.back, putDown);
    function give(): void {
      const pet = game.pet.peek();
      game.act(event);
      if (refusal(pet, event)) {
        putBack();
        return;
      }
      putDown();
      game.speech.dismiss();
      const isFavourite = food === favouriteOf(pet);
      pig.perform(isFavourite ? 'relish' : 'munch', munch(food, isFavourite));
      game.speech.say(() => text.value.play.foods[food][isFavourite ? 'loved' : 'liked']);
      game.keepsakes.noteFirst('fed');
      if (isFavourite) game.keepsakes.noteFirst('favourite');
    }
    place(from);
    return {
      place, give, putBack, bring: (ms: number) => travel(MOUTH, ms, give),
    };
  }

  function drag(food: Food, from: Point) {
    const piece = pickUp(food, scene.toRoom(from));
    let distance = Infinity;
    return {
      move(to: Point) {
        if (distance < REACH.bite) return;
        const point = scene.toRoom(to);
        const isNear = distance < REACH.smell;
        distance = fromMouth(point);
        piece.place(point);
        if (distance < REACH.bite) piece.give();
        else if (distance < REACH.smell && !isNear && pig.button.dataset.activity !== 'eating') pig.perform('smell', SMELL);
      },
      end() {
        if (distance < REACH.bite) return;
        if (distance < REACH.drop) piece.bring(TRAVEL_MS.dropped);
        else piece.putBack();
      },
    };
  }

  for (const food of FOODS) {
    const button = choice.appendChild(createElement('button', 'food'));
    button.innerHTML = picture(foodShape(food));
    effect(() => button.setAttribute('aria-label', text.value.play.foods[food].name));
    watchDrags(button, (from) => drag(food, from));
    button.addEventListener('click', () => {
      if (inHand.size > 0) return;
      const { x, y, width } = button.getBoundingClientRect();
      const from = scene.toRoom({
        x: window.scrollX + x + width / 2, y: window.scrollY + y + width / 2,
      });
      pig.look(-1, 0);
      pickUp(food, from).bring(TRAVEL_MS.pressed);
    });
  }

  watchDrags(trough, (from) => {
    const { left, width } = trough.getBoundingClientRect();
    const place = Math.floor(((from.x - window.scrollX - left) / width) * FOODS.length);
    return drag(FOODS.at(Math.max(0, place)) ?? 'acorn', from);
  });
  trough.addEventListener('click', () => {
    scene.sound('pop');
    layOut(trough.getAttribute('aria-expanded') !== 'true');
  });
  const isOurs = ({ target }: Event) => target === trough || choice.contains(target as Node);
  for (const type of ['click', 'focusin']) {
    document.addEventListener(type, (event) => {
      if (!isOurs(event)) layOut(false);
    });
  }
  scene.element.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') layOut(false);
  });
  layOut(false);
}
