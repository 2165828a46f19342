// The day's surprise, beside him, where it covers no control.
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { isToy, type DailySurprise, type Feast } from '../../rules/finds.ts';
import type { DailyFind, FindSteps } from '../../state/daily-find.ts';
import type { PetGame } from '../../state/game.ts';
import { surpriseWords } from '../../text/finds.ts';
import { moreText } from '../../text/index.ts';
import {
  at, dot, fill, line, oval, picture, STAR,
} from '../pig/shapes.ts';
import type { Scene } from '../room/scene.ts';
import {
  DARK_WOOD, FIND_ART, GOLD, GUEST_ART, WOOD,
} from './art.ts';
import { DIG, TRICKS } from './tricks.ts';

/** A chest with earth still on it. The find lies between its open lid and its front. */
const LID = fill('M-38 14L-44-14Q-44-30-28-30H28Q44-30 44-14L38 14Z', WOOD) + fill('M-32 14L-36-12Q-36-22-26-22H26Q36-22 36-12L32 14Z', '#6b3f2a');
const CHEST = oval(0, 51, 52, 7, '#43222f1f') + fill('M-42 12H42V46Q42 52 36 52H-36Q-42 52-42 46Z', WOOD) + line('M-41 14H41M-27 16V49M27 16V49', GOLD, 7)
  + dot(0, 27, 8, GOLD) + line('M0 25v5', DARK_WOOD, 4) + line('M-44 50h0M-36 52h0M45 51h0', DARK_WOOD, 10)
  + at(-48, -34, 0.9, fill(STAR, GOLD)) + at(50, -40, 1.2, fill(STAR, GOLD));

const artOf = (novelty: DailySurprise): string => (novelty.kind === 'guest' ? GUEST_ART[novelty.id] : FIND_ART[novelty.id]);

const greeting = (feast: Feast): string => (
  feast.kind === 'birthday' ? moreText.value.finds.birthday(feast.months) : moreText.value.finds[feast.kind]
);

export const findSteps = ({ pet, speech }: Pick<PetGame, 'pet' | 'speech'>, scene: Scene): FindSteps => ({
  onFeast(feast) {
    speech.say(() => greeting(feast));
    scene.react('perform', true);
  },
  onDig(surprise) {
    speech.say(() => surpriseWords(surprise).line);
    if (pet.peek().activity !== 'idle') scene.sound('fanfare');
    else if (surprise.kind === 'find') scene.pig.perform('dig', DIG, true);
    else scene.react('joy', true);
  },
  onPutAway(surprise) {
    scene.sound('bonus');
    if (surprise.kind !== 'find' || pet.peek().activity !== 'idle') return;
    if (isToy(surprise.id)) scene.pig.perform(surprise.id, TRICKS[surprise.id], true);
    else scene.react('joy', true);
  },
});

/** It is out of sight while help is shown, beside which nothing playful may stand. */
export function showSurprise(
  daily: DailyFind,
  scene: Scene,
  showsHelp: ReadonlySignal<boolean>,
): void {
  const surprise = computed(() => daily.shown.value?.novelty);
  effect(() => {
    const shown = surprise.value;
    if (!shown) return undefined;
    const button = createElement('button', 'novelty');
    const chest = (shapes: string) => (shown.kind === 'find' ? `<span class="novelty-chest">${picture(shapes)}</span>` : '');
    button.dataset[shown.kind] = shown.id;
    button.innerHTML = `<span class="novelty-halo"></span>${chest(LID)}<span class="novelty-thing">${picture(artOf(shown))}</span>${chest(CHEST)}`;
    button.addEventListener('click', daily.press);
    scene.element.append(button);
    const stopDrawing = effect(() => {
      button.hidden = !daily.canShow.value || showsHelp.value;
      button.dataset.stage = daily.shown.value?.stage;
      button.setAttribute('aria-label', `${moreText.value.finds.kinds[shown.kind]}: ${surpriseWords(shown).name}`);
    });
    return () => {
      stopDrawing();
      if (button === document.activeElement) scene.pig.button.focus({ preventScroll: true });
      button.remove();
    };
  });
}
