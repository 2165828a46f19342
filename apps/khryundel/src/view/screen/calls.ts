// How he reaches a player who is away: a notification, the host page, the tab's title and icon.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { emit, isFramed, openOwnTab } from '@igroteka/ui-kit/embed/host';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import calmIcon from '../../../art/icon.svg?raw';
import { standingCall, type Call } from '../../rules/life.ts';
import { isAway, type Pet } from '../../rules/pet.ts';
import {
  askToBeWoken, askToCall, callStatus, realAddress, sendMessage, watchCallStatus, withdraw,
  type Message,
} from '../../senses/calls.ts';
import type { PetGame } from '../../state/game.ts';
import { nameOf, text } from '../../text/index.ts';

export const permission = signal(callStatus());

const isWoken = signal(false);
/** A phone freezes a hidden page within minutes, long before he has anything to call about. */
const isPhone = (): boolean => window.matchMedia('(hover: none) and (pointer: coarse)').matches;

/** When this device lets his notifications through. */
export function reach(): 'background' | 'phone' | 'tab' {
  if (isWoken.value) return 'background';
  return isPhone() ? 'phone' : 'tab';
}

const tagOf = (pet: Pet): string => `khryundel:${pet.pace}:${pet.bornAt}:`;

const message = (pet: Pet, body: string, tag: string): Message => ({
  title: nameOf(pet), body, tag, icon: './icon-192.png',
});

const callWords = (need: Call, pet: Pet): string => (
  need === 'death' ? `${text.value.died(nameOf(pet))}.` : text.value.calls[need]
);

const callMessage = (need: Call, pet: Pet): Message => (
  message(pet, callWords(need, pet), tagOf(pet) + need)
);

export async function call(need: Call, pet: Pet): Promise<void> {
  if (isFramed()) emit('call', { need, text: callWords(need, pet) });
  else await sendMessage(callMessage(need, pet), pet.pace);
}

/** Asks for the permission if it is still open, and sends a sample. */
export async function ringBell(game: PetGame): Promise<void> {
  const { say, dismiss } = game.speech;
  dismiss();
  if (callStatus() === 'default') say(() => text.value.bell.reason);
  game.sense('prompt');
  permission.value = await askToCall();
  game.sense('murmur');
  const pet = game.pet.peek();
  const sent = await sendMessage(message(pet, text.value.bell.sample, 'khryundel:sample'), pet.pace);
  say(() => (sent ? text.value.bell.reach[reach()] : text.value.bell[isPhone() ? 'cannot' : 'instead']));
}

export function bell(game: PetGame): TemplateResult {
  const status = permission.value;
  return iconButton({
    icon: 'bell',
    look: `bell ${status}`,
    label: text.value.bell[status === 'default' || status === 'granted' ? status : 'unable'],
    onClick: () => { void ringBell(game); },
  });
}

export const ownTabOffer = (): TemplateResult => html`
  <div class="panel own-tab">
    <p>${text.value.bell.framed}</p>
    ${button({ label: kitText.value.ownTab, onClick: openOwnTab })}
  </div>`;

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

async function callInBackground(game: PetGame, syncTag: string): Promise<void> {
  if (permission.peek() !== 'granted' || !await askToBeWoken(syncTag) || isWoken.peek()) return;
  isWoken.value = true;
  lazily(() => import('./planned-calls.ts'), ({ keepPlanCurrent }) => keepPlanCurrent(game, syncTag, callMessage, realAddress));
}

export function keepCallsCurrent(game: PetGame, syncTag: string): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  const calm = link?.href ?? '';
  computed(() => standingWords(game) !== undefined).subscribe((calling) => {
    link?.setAttribute('href', calling ? alarmedIcon() : calm);
  });
  if (isFramed()) return;
  permission.subscribe(() => { void callInBackground(game, syncTag); });
  window.addEventListener('appinstalled', () => { void callInBackground(game, syncTag); });
  void watchCallStatus((status) => { permission.value = status; });
  computed(() => isAway(game.pet.value)).subscribe((away) => {
    if (!away) void withdraw(tagOf(game.pet.value));
  });
}
