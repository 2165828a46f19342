import { translated } from '@igroteka/ui-kit/language';
import { computed } from '@preact/signals-core';
import type { Pet } from '../rules/pet.ts';
import type { Reply, Script } from '../rules/talk/repertoire.ts';
import { surpriseWords } from './finds.ts';
import { locale, nameOf, text } from './index.ts';
import { factWords } from './memories.ts';

export const talkText = translated('talk', {
  ru: () => import('./ru/talk.ts'),
  en: () => import('./en/talk.ts'),
});

export const script = computed<Script>(() => talkText.value.script);

/** The bubbles of a reply, in the language on show. */
export function worded(reply: Reply, pet: Pet): string[] {
  const { newName, told, surprise } = reply;
  const now = new Date(pet.at);
  const fillers: Record<string, (part: number) => string | undefined> = {
    name: () => newName ?? nameOf(pet),
    age: () => text.value.age(pet.age),
    time: () => now.toLocaleTimeString(locale.value, { timeStyle: 'short' }),
    date: () => now.toLocaleDateString(locale.value, { weekday: 'long', day: 'numeric', month: 'long' }),
    fact: (part) => told && factWords(told[part]),
    find: () => surprise && surpriseWords(surprise).name.toLowerCase(),
    story: () => surprise && surpriseWords(surprise).line,
  };
  const blanks = new RegExp(`\\{(${Object.keys(fillers).join('|')})\\}`, 'g');
  return reply.parts(script.value)
    .map((part, index) => part.replace(blanks, (_, blank: string) => fillers[blank](index) ?? ''));
}
