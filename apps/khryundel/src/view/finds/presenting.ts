// The day's novelty, beside him. It covers no control and waits for a quiet moment, or for a press.
import { createElement } from '@igroteka/ui-kit/controls/mount';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { effect } from '@preact/signals-core';
import { isToy, type Feast, type Novelty } from '../../rules/finds.ts';
import { isAwake, SECOND } from '../../rules/pet.ts';
import type { Daily } from '../../state/daily.ts';
import type { PetGame } from '../../state/game.ts';
import { findText } from '../../text/finds.ts';
import {
  STAR, at, dot, fill, line, oval, picture,
} from '../pig/shapes.ts';
import type { Scene } from '../room/scene.ts';
import { FIND_ART } from './art.ts';
import { DARK_WOOD, GOLD, WOOD } from './palette.ts';
import { DIG, TRICKS } from './tricks.ts';
import { GUEST_ART } from './visitors.ts';

const ADMIRED_FOR = 10 * SECOND;
/** A second press so soon is the other half of a double click. */
const LEAST_LOOK = SECOND;

/** A chest with earth still on it. The find lies between its open lid and its front. */
const LID = fill('M-38 14L-44-14Q-44-30-28-30H28Q44-30 44-14L38 14Z', WOOD) + fill('M-32 14L-36-12Q-36-22-26-22H26Q36-22 36-12L32 14Z', '#6b3f2a');
const CHEST = oval(0, 51, 52, 7, '#43222f1f') + fill('M-42 12H42V46Q42 52 36 52H-36Q-42 52-42 46Z', WOOD) + line('M-41 14H41M-27 16V49M27 16V49', GOLD, 7)
  + dot(0, 27, 8, GOLD) + line('M0 25v5', DARK_WOOD, 4) + line('M-44 50h0M-36 52h0M45 51h0', DARK_WOOD, 10)
  + at(-48, -34, 0.9, fill(STAR, GOLD)) + at(50, -40, 1.2, fill(STAR, GOLD));

const artOf = (novelty: Novelty): string => (novelty.kind === 'guest' ? GUEST_ART[novelty.id] : FIND_ART[novelty.id]);

function wordsOf(novelty: Novelty): { name: string; line: string } {
  if (novelty.kind === 'guest') return findText.value.guests[novelty.id];
  const words = findText.value.finds[novelty.id];
  return novelty.kind === 'dream' ? { name: words.name, line: words.dream } : words;
}

const greeting = (feast: Feast): string => (
  feast.kind === 'birthday' ? findText.value.birthday(feast.months) : findText.value[feast.kind]
);

export function presentNovelty(
  daily: Daily,
  game: PetGame,
  scene: Scene,
  { present }: Viewport,
): void {
  let button: HTMLElement | undefined;
  let dugAt = 0;
  let greetingIsDue = false;

  function dig(novelty: Novelty): void {
    dugAt = game.pet.peek().at;
    daily.dig();
    game.speech.say(() => wordsOf(novelty).line);
    if (game.pet.peek().activity !== 'idle') scene.sound('fanfare');
    else if (novelty.kind === 'find') scene.pig.perform('dig', DIG);
    else scene.react('joy');
  }

  function putAway(novelty: Novelty): void {
    if (button === document.activeElement) scene.pig.button.focus({ preventScroll: true });
    daily.putAway();
    scene.sound('bonus');
    if (novelty.kind !== 'find' || game.pet.peek().activity !== 'idle') return;
    if (isToy(novelty.id)) scene.pig.perform(novelty.id, TRICKS[novelty.id]);
    else scene.react('joy');
  }

  function create(novelty: Novelty): HTMLElement {
    const created = createElement('button', 'novelty');
    created.dataset[novelty.kind] = novelty.id;
    const chest = (shapes: string) => (novelty.kind === 'find' ? `<span class="novelty-chest">${picture(shapes)}</span>` : '');
    created.innerHTML = `<span class="novelty-halo"></span>${chest(LID)}<span class="novelty-thing">${picture(artOf(novelty))}</span>${chest(CHEST)}`;
    created.addEventListener('click', () => {
      if (game.speech.serious.peek()) game.speech.dismiss();
      if (daily.shown.peek()?.stage === 'buried') dig(novelty);
      else if (game.pet.peek().at - dugAt > LEAST_LOOK) putAway(novelty);
    });
    scene.speech.before(created);
    return created;
  }

  effect(() => {
    const shown = daily.shown.value;
    if (shown?.stage !== 'dug') button?.remove();
    if (!shown) return;
    if (shown.stage === 'buried') {
      button = create(shown.novelty);
      greetingIsDue = true;
    }
    button?.setAttribute('data-stage', shown.stage);
    button?.setAttribute('aria-label', `${findText.value.kinds[shown.novelty.kind]}: ${wordsOf(shown.novelty).name}`);
  });

  game.pet.subscribe((pet) => {
    const isTrial = pet.pace === 'fast';
    button?.toggleAttribute('hidden', isTrial || !isAwake(pet));
    const [shown, feast] = [daily.shown.peek(), daily.feast.peek()];
    const isBusy = isTrial || pet.activity !== 'idle' || pet.awaitsPlayer
      || game.speech.talking.peek();
    // A moment's own line comes in the same batch as the pet, and possibly after this.
    if (!shown || isBusy || !present.peek() || pet.age - pet.marks.turned < 2 * SECOND) return;
    if (greetingIsDue && feast) {
      game.speech.say(() => greeting(feast));
      scene.react('perform');
    } else if (shown.stage === 'buried') dig(shown.novelty);
    else if (pet.at - dugAt >= ADMIRED_FOR) putAway(shown.novelty);
    greetingIsDue = false;
  });
}
