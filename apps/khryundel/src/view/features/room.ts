// What the room gains once it is on screen: sounds, finds, nudges, and the plan of his calls.
import { createAudio, type Audio } from '@igroteka/game-core/audio';
import { offerInstallWhen } from '@igroteka/ui-kit/offline/install';
import type { Page } from '@igroteka/ui-kit/page';
import { persistWhen } from '@igroteka/ui-kit/page/eviction';
import { computed } from '@preact/signals-core';
import { forecastCalls } from '../../rules/calls.ts';
import { SECOND } from '../../rules/pet.ts';
import { writePlan } from '../../senses/call-plan.ts';
import { realAddress } from '../../senses/notifications.ts';
import type { PetGame } from '../../state/game.ts';
import { warnOfLongAbsence } from '../../state/remarks.ts';
import { absenceWarning, locale } from '../../text/index.ts';
import { callMessage, type Calls } from '../calls.ts';
import { showFinds } from '../finds/finds.ts';
import { nudgeToTry } from '../hand/nudges.ts';
import type { Scene } from '../room/scene.ts';
import { sounds, type SoundName } from '../voice/sounds.ts';

// Keeps the service worker's plan of calls true to the real pig.

/** A page that is closing may not get to write, so the plan is never older than this. */
const REFRESH = 5 * SECOND;

export function keepPlanCurrent({ realPet }: Pick<PetGame, 'realPet'>, tag: string): void {
  computed(() => {
    const pet = realPet.value;
    return pet && JSON.stringify([
      Math.floor(pet.at / REFRESH), pet.activity, pet.holiday, pet.called, pet.name, locale.value,
    ]);
  }).subscribe(() => {
    const pet = realPet.peek();
    if (!pet) return;
    writePlan(tag, forecastCalls(pet).map(({ call, at }) => ({
      ...callMessage(call, pet), at, address: realAddress(), final: call === 'death',
    }))).catch(() => undefined);
  });
}

export function createRoomFeature(
  page: Page,
  game: PetGame,
  scene: Scene,
  calls: Calls,
): { playSound: Audio<SoundName>['play'] } {
  showFinds(game, scene, page.viewport);
  nudgeToTry(game, scene);
  // The second find comes on the player's second day.
  persistWhen(page.store, () => game.keepsakes.kept.value.foundOn.length > 1);
  offerInstallWhen(page.store, () => game.pet.value.activity === 'idle' && !game.pet.value.awaitsPlayer);
  warnOfLongAbsence(game, (isEmbedded) => absenceWarning(isEmbedded, page.isMinimal));
  calls.hasBackgroundSync.subscribe((hasSync) => {
    if (hasSync) keepPlanCurrent(game, page.store.prefix);
  });
  const audio = createAudio(sounds, page.preferences.loudness, page.viewport.wasTouched());
  return { playSound: audio.play };
}
