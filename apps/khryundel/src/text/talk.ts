import { translated } from '@igroteka/ui-kit/language';
import { computed } from '@preact/signals-core';
import type { Pet } from '../rules/pet.ts';
import type { Reply, Script } from '../rules/talk/conversation.ts';
import { nameOf, text } from './index.ts';

export const talkText = translated('talk', {
  ru: () => import('./ru/talk.ts'),
  en: () => import('./en/talk.ts'),
});

export const script = computed<Script>(() => talkText.value.script);

/** The bubbles of a reply, in the language on show. */
export function worded(reply: Reply, pet: Pet): string[] {
  const facts = { name: reply.newName ?? nameOf(pet), age: text.value.age(pet.age) };
  return reply.parts(script.value)
    .map((part) => part.replace(/\{(name|age)\}/g, (_, fact: keyof typeof facts) => facts[fact]));
}
