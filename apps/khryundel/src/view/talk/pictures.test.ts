import { expect, it } from 'vitest';
import en from '../../text/en/talk.ts';
import ru from '../../text/ru/talk.ts';
import { pictureOf } from './pictures.ts';

it.each([[ru.script], [en.script]])('every phrase to tap has a picture that its neighbours lack', (script) => {
  const groups = [
    script.starters.flat(), script.choices, script.calmStarters,
    ...script.riddles.map(({ options }) => options),
  ];
  for (const phrases of groups) {
    const pictures = phrases.map((phrase) => pictureOf(phrase, script)).filter(Boolean);
    expect(new Set(pictures).size, phrases.join()).toBe(phrases.length);
  }
});
