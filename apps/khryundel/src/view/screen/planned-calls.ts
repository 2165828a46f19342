// Keeps the service worker's plan of calls true to the real pig. Only an installed app loads it.
import { computed } from '@preact/signals-core';
import { forecastCalls } from '../../rules/forecast.ts';
import { SECOND, type Pet } from '../../rules/pet.ts';
import { writePlan } from '../../senses/call-plan.ts';
import type { Message } from '../../senses/calls.ts';
import type { Call } from '../../rules/life.ts';
import type { PetGame } from '../../state/game.ts';
import { locale } from '../../text/index.ts';

/** A page that is closing may not get to write, so the plan is never older than this. */
const REFRESH = 5 * SECOND;

export function keepPlanCurrent(
  { realPet }: PetGame,
  tag: string,
  messageOf: (call: Call, pet: Pet) => Message,
  address: () => string,
): void {
  computed(() => {
    const pet = realPet.value;
    return pet && JSON.stringify([
      Math.floor(pet.at / REFRESH), pet.activity, pet.holiday, pet.called, pet.name, locale.value,
    ]);
  }).subscribe(() => {
    const pet = realPet.peek();
    if (!pet) return;
    writePlan(tag, forecastCalls(pet).map(({ call, at }) => ({
      ...messageOf(call, pet), at, address: address(), final: call === 'death',
    }))).catch(() => undefined);
  });
}
