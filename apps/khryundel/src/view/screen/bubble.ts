// What he says: a line that passes, or the one that goes with his state.
import { announce } from '@igroteka/ui-kit/page/notices';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { emptyStats, type Pet } from '../../rules/pet.ts';
import { text } from '../../text/index.ts';

const READING = { baseMs: 3000, perLetterMs: 70 };

const passing = signal<() => string>();
let expiry: ReturnType<typeof setTimeout> | undefined;

export function hush(): void {
  clearTimeout(expiry);
  passing.value = undefined;
}

/** The line is a function, to be worded afresh when the language changes. */
export function say(line: () => string): void {
  clearTimeout(expiry);
  passing.value = line;
  expiry = setTimeout(hush, READING.baseMs + READING.perLetterMs * line().length);
  announce(line());
}

/** For a line that is not worth cutting another one short, on screen or in a screen reader. */
export function sayIfSilent(line: () => string): void {
  if (!passing.peek()) say(line);
}

export const epitaph = (pet: Pet): string => `${text.value.friends(pet.age)} ${text.value.lacked(emptyStats(pet))}`;

function standing(pet: Pet): string | undefined {
  if (pet.holiday === 'chosen') return text.value.says.packed;
  return pet.dozing && pet.activity === 'sleeping' ? text.value.says.dozed : undefined;
}

export function bubble(pet: Pet): unknown {
  const line = passing.value?.() ?? standing(pet);
  return line ? html`<p class="bubble">${line}</p>` : nothing;
}

export const epitaphCard = (pet: Pet): TemplateResult => html`
  <div class="panel epitaph"><h2>${text.value.says.died}</h2><small>${epitaph(pet)}</small></div>`;
