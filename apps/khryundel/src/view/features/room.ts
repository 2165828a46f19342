// What the room gains once it is on screen: sounds, his voice, finds and their chest, hints, and
// the plan of his calls.
import { createAudio, type Audio } from '@igroteka/game-core/audio';
import { reportAttributes } from '@igroteka/ui-kit/embed/report';
import { offerInstallWhen } from '@igroteka/ui-kit/offline/install';
import type { Page } from '@igroteka/ui-kit/page';
import { persistWhen } from '@igroteka/ui-kit/page/eviction';
import { computed } from '@preact/signals-core';
import { forecastCalls } from '../../rules/calls.ts';
import { SECOND } from '../../rules/pet.ts';
import { writePlan } from '../../senses/call-plan.ts';
import { realAddress } from '../../senses/notifications.ts';
import { adviseOnFirstDay } from '../../state/advice.ts';
import type { PetGame } from '../../state/game.ts';
import { recollectDaily } from '../../state/memories.ts';
import { locale, moreText } from '../../text/index.ts';
import { recollectionWords } from '../../text/memories.ts';
import { callMessage, type Calls } from '../calls.ts';
import { createChest } from '../finds/chest.ts';
import { showFinds } from '../finds/finds.ts';
import { nudgeToTry } from '../hand/nudges.ts';
import type { Scene } from '../room/scene.ts';
import { speakAloud } from '../voice/aloud.ts';
import { sounds, type SoundName } from '../voice/sounds.ts';

/** A page that is closing may not get to write, so the plan is never older than this. */
const REFRESH = 5 * SECOND;

/** Keeps the service worker's plan of calls true to the real pig. */
function keepPlanCurrent({ realPet }: Pick<PetGame, 'realPet'>, tag: string): void {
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

/** Under `controls=minimal` there is no menu, and he does not point to it. */
function absenceWarning(isEmbedded: boolean, isMinimal: boolean): string {
  const { own, holiday, embedded } = moreText.value.absenceWarning;
  if (isEmbedded) return embedded;
  return isMinimal ? own : `${own} ${holiday}`;
}

export function createRoomFeature(
  page: Page,
  game: PetGame,
  scene: Scene,
  calls: Calls,
  tray: HTMLElement,
): { playSound: Audio<SoundName>['play']; toggleChest: () => void } {
  const { present, dialogs } = page.viewport;
  const inView = computed(() => present.value && dialogs.value.length === 0);
  const toggleChest = createChest(game, scene, tray, showFinds(game, scene, inView));
  speakAloud(page, game, scene);
  nudgeToTry(game, scene);
  // The second find comes on the player's second day.
  persistWhen(page.store, () => game.keepsakes.kept.value.foundOn.length > 1);
  offerInstallWhen(page.store, () => game.pet.value.activity === 'idle' && !game.pet.value.awaitsPlayer);
  reportAttributes(page, () => ({ pace: game.pet.value.pace }));
  adviseOnFirstDay(game, inView, {
    warning: (isEmbedded) => absenceWarning(isEmbedded, page.isMinimal),
    tips: () => (page.isMinimal ? [] : moreText.value.tips),
  });
  recollectDaily(game, inView, (recollection) => {
    game.speech.say(() => recollectionWords(recollection, game.memories.read() ?? {}));
    if (recollection === 'birthday') scene.react('perform');
  });
  calls.hasBackgroundSync.subscribe((hasSync) => {
    if (hasSync) keepPlanCurrent(game, page.store.prefix);
  });
  const audio = createAudio(sounds, page.preferences.loudness, page.viewport.wasTouched());
  return { playSound: audio.play, toggleChest };
}
