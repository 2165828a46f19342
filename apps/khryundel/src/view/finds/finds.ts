// Puts what he has found into the room and onto him, and has him show what is new today.
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import {
  findOfMonth, findsOf, isGarment, isOrnament, isToy, latestSurprise, type Find,
} from '../../rules/finds.ts';
import { createDailyFind } from '../../state/daily-find.ts';
import type { PetGame } from '../../state/game.ts';
import { outfitWith } from '../pig/clothes.ts';
import type { Scene } from '../room/scene.ts';
import {
  CAKE, FIR, PARTY_HAT, WINTER_HAT,
} from './art.ts';
import {
  centrepiece, GARMENTS, guest, hat, monthFind, ornament,
} from './placement.ts';
import { findSteps, showSurprise } from './surprise.ts';
import { TRICKS } from './tricks.ts';
import './finds.css';

/** Returns the finds that are at home. */
export function showFinds(
  game: PetGame,
  scene: Scene,
  inView: ReadonlySignal<boolean>,
): ReadonlySignal<Find[]> {
  const daily = createDailyFind(game, inView, findSteps(game, scene));
  const { kept } = game.keepsakes;
  /** The trial pig has none of the real one's things, on him or in his room. */
  const isTrial = computed(() => game.pet.value.pace === 'fast');
  const feastKind = computed(() => (isTrial.value ? undefined : daily.feast.value?.kind));
  /** Today's find is not in its place while he is still showing it. */
  const atHome = computed(() => {
    if (isTrial.value) return [];
    const novelty = daily.shown.value?.novelty;
    return findsOf(kept.value).filter((id) => novelty?.kind !== 'find' || novelty.id !== id);
  });

  effect(() => {
    const worn = kept.value.worn.filter(isGarment).filter((id) => atHome.value.includes(id));
    const feast = feastKind.value;
    scene.pig.fit({
      ...outfitWith(worn.map((id) => GARMENTS[id])),
      ...feast && hat(feast === 'birthday' ? PARTY_HAT : WINTER_HAT),
    });
    const toys = atHome.value.filter(isToy);
    scene.pig.knowTricks(Object.fromEntries(toys.map((id) => [id, TRICKS[id]])));
  });

  effect(() => {
    const layout = scene.layout.value;
    const decor = atHome.value.filter(isOrnament).map((id) => ornament(id, layout));
    const ofMonth = kept.value.monthsFoundOn.map(findOfMonth).at(-1);
    if (ofMonth && atHome.value.includes(ofMonth)) decor.push(monthFind(ofMonth, layout));
    const latest = latestSurprise(kept.value);
    const isToday = !isTrial.value && kept.value.visits.at(-1) === daily.today.value;
    if (latest?.kind === 'guest' && isToday && !daily.shown.value) decor.push(guest(latest.id, layout));
    const feast = feastKind.value;
    if (feast) decor.push(feast === 'birthday' ? centrepiece(CAKE, 0.8, layout) : centrepiece(FIR, 1.5, layout));
    scene.decorate(decor);
  });

  showSurprise(daily, scene, game.speech.showsHelp);
  return atHome;
}
