// How he reaches a player who is away: a notification, the host page, the tab's title and icon.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { emit, isFramed, openOwnTab } from '@igroteka/ui-kit/embed/host';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import calmIcon from '../../../art/icon.svg?raw';
import { standingCall, type Call } from '../../rules/life.ts';
import { isAway, type Pet } from '../../rules/pet.ts';
import {
  askToCall, callStatus, notify, watchCallStatus, withdraw,
} from '../../senses/calls.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { say } from './bubble.ts';

export const permission = signal(callStatus());

const tagOf = (pet: Pet): string => `khryundel:${pet.pace}:${pet.bornAt}:`;

const send = (body: string, tag: string): Promise<boolean> => notify({
  title: text.value.name, body, tag, icon: './icon-192.png',
});

export async function call(need: Call, pet: Pet): Promise<void> {
  const words = text.value.calls[need];
  if (isFramed()) emit('call', { need, text: words });
  else await send(words, tagOf(pet) + need);
}

/** Asks for the permission if it is still open, and sends a sample. */
export async function ringBell(game: PetGame): Promise<void> {
  if (callStatus() === 'default') say(() => text.value.bell.reason);
  game.sense('prompt');
  permission.value = await askToCall();
  game.sense('murmur');
  const sent = await send(text.value.bell.sample, 'khryundel:sample');
  say(() => text.value.bell[sent ? 'sample' : 'instead']);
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

export function tabTitle(pet: Pet): string {
  const need = standingCall(pet);
  return need ? `(!) ${text.value.calls[need]}` : text.value.name;
}

function alarmedIcon(): string {
  const badge = '<svg viewBox="0 0 16 16"><circle cx="11" cy="5" r="5" fill="#d4102c"/>'
    + '<path d="M11 2v3.6m0 1v1.5" stroke="#fff" stroke-width="1.6"/></svg>';
  return `data:image/svg+xml,${encodeURIComponent(calmIcon.replace(/<\/svg>\s*$/, `${badge}</svg>`))}`;
}

export function keepCallsCurrent(game: PetGame): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  const calm = link?.href ?? '';
  computed(() => standingCall(game.pet.value) !== undefined).subscribe((calling) => {
    link?.setAttribute('href', calling ? alarmedIcon() : calm);
  });
  if (isFramed()) return;
  void watchCallStatus((status) => { permission.value = status; });
  computed(() => isAway(game.pet.value)).subscribe((away) => {
    if (!away) void withdraw(tagOf(game.pet.value));
  });
}
