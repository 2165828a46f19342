// What he says: a line that passes, or the one that goes with his state.
import { announce } from '@igroteka/ui-kit/page/notices';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { emptyStats, type Pet } from '../../rules/pet.ts';
import { dozeLine } from '../../text/advice.ts';
import { nameOf, text } from '../../text/index.ts';

const READING = { baseMs: 3000, perLetterMs: 70 };

const passing = signal<() => string>();
let expiry: ReturnType<typeof setTimeout> | undefined;

export function hush(): void {
  clearTimeout(expiry);
  passing.value = undefined;
}

interface Delivery {
  /** The least that the line stays. */
  stayMs?: number;
  /** It has stayed its time, and nothing has cut it short. */
  onRead?: () => void;
}

/** The line is a function, to be worded afresh when the language changes. */
export function say(line: () => string, { stayMs = 0, onRead }: Delivery = {}): void {
  clearTimeout(expiry);
  passing.value = line;
  expiry = setTimeout(() => {
    hush();
    onRead?.();
  }, Math.max(stayMs, READING.baseMs + READING.perLetterMs * line().length));
  announce(line());
}

/** Says one part after another. */
export function tell(
  parts: () => string[],
  telling: { stayMs: number; onPart: (index: number) => void },
  from = 0,
): void {
  if (from >= parts().length) return;
  say(() => parts()[from], { ...telling, onRead: () => tell(parts, telling, from + 1) });
  telling.onPart(from);
}

export const isSilent = (): boolean => passing.value === undefined;

/** For a line that is not worth cutting another one short, on screen or in a screen reader. */
export function sayIfSilent(line: () => string): void {
  if (!passing.peek()) say(line);
}

export const epitaph = (pet: Pet): string => `${text.value.friends(pet.age)} ${text.value.lacked(emptyStats(pet))}`;

function standing(pet: Pet, isMinimal: boolean): string | undefined {
  if (pet.holiday === 'chosen') return text.value.says.packed;
  return pet.dozing && pet.activity === 'sleeping' ? dozeLine(isMinimal) : undefined;
}

export function bubble(pet: Pet, isMinimal: boolean): unknown {
  const line = passing.value?.() ?? standing(pet, isMinimal);
  return line ? html`<p class="bubble" data-says>${line}</p>` : nothing;
}

export const epitaphCard = (pet: Pet): TemplateResult => html`
  <div class="panel epitaph"><h2>${text.value.died(nameOf(pet))}</h2><small>${epitaph(pet)}</small></div>`;
