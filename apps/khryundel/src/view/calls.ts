// How he reaches a player who is away: a notification, the host page, the tab's title and icon.
import { emit, isFramed } from '@igroteka/ui-kit/embed/host';
import {
  computed, signal, type ReadonlySignal, type Signal,
} from '@preact/signals-core';
import calmIcon from '../../art/icon.svg?raw';
import { standingCall, type Call } from '../rules/calls.ts';
import { isAway, type Pet } from '../rules/pet.ts';
import {
  callStatus, closeNotifications, registerPeriodicSync, sendMessage,
  watchCallStatus, type CallStatus, type Message,
} from '../senses/notifications.ts';
import type { PetGame } from '../state/game.ts';
import { nameOf, text } from '../text/index.ts';

const tagOf = (pet: Pet): string => `khryundel:${pet.pace}:${pet.bornAt}:`;

export const petMessage = (pet: Pet, body: string, tag: string): Message => ({
  title: nameOf(pet), body, tag, icon: './icon-192.png',
});

const callWords = (need: Call, pet: Pet): string => (
  need === 'death' ? `${text.value.died(nameOf(pet))}.` : text.value.calls[need]
);

export const callMessage = (need: Call, pet: Pet): Message => (
  petMessage(pet, callWords(need, pet), tagOf(pet) + need)
);

export async function call(need: Call, pet: Pet): Promise<void> {
  if (isFramed()) emit('call', { need, text: callWords(need, pet) });
  else await sendMessage(callMessage(need, pet), pet.pace);
}

/** The real pig's call comes first, whichever is shown. His death is told only once. */
function standingWords({ pet, realPet }: PetGame): string | undefined {
  const real = realPet.value;
  const callers = real && !real.mourned ? [real, pet.value] : [pet.value];
  return callers.map((caller) => {
    const need = standingCall(caller);
    return need && callWords(need, caller);
  }).find(Boolean);
}

export function tabTitle(game: PetGame): string {
  const words = standingWords(game);
  return words ? `(!) ${words}` : text.value.name;
}

function alarmedIcon(): string {
  const badge = '<svg viewBox="0 0 16 16"><circle cx="11" cy="5" r="5" fill="#d4102c"/>'
    + '<path d="M11 2v3.6m0 1v1.5" stroke="#fff" stroke-width="1.6"/></svg>';
  return `data:image/svg+xml,${encodeURIComponent(calmIcon.replace(/<\/svg>\s*$/, `${badge}</svg>`))}`;
}

export interface Calls {
  permission: Signal<CallStatus>;
  /** Whether the browser wakes the service worker, so that he can call with the page closed. */
  hasBackgroundSync: ReadonlySignal<boolean>;
}

/** Keeps the tab's icon and the notifications current. `syncTag` names the periodic sync. */
export function createCalls(game: PetGame, syncTag: string): Calls {
  const permission = signal(callStatus());
  const hasBackgroundSync = signal(false);
  const link = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  const calm = link?.href ?? '';

  async function askForBackgroundSync(): Promise<void> {
    if (permission.peek() === 'granted' && await registerPeriodicSync(syncTag)) hasBackgroundSync.value = true;
  }

  computed(() => standingWords(game) !== undefined).subscribe((calling) => {
    link?.setAttribute('href', calling ? alarmedIcon() : calm);
  });
  if (!isFramed()) {
    permission.subscribe(() => { void askForBackgroundSync(); });
    window.addEventListener('appinstalled', () => { void askForBackgroundSync(); });
    void watchCallStatus((status) => { permission.value = status; });
    computed(() => isAway(game.pet.value)).subscribe((away) => {
      if (!away) void closeNotifications(tagOf(game.pet.value));
    });
  }

  return { permission, hasBackgroundSync };
}
