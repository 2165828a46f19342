import { switchLanguage } from '@igroteka/ui-kit/language';
import { expect, it } from 'vitest';
import { HOUR } from '../rules/pet.ts';
import { dozeLine, welcome } from './index.ts';

it.each([['ru', /Быстрый|меню/], ['en', /Fast|menu/]])('in %s, points only to controls that are shown', async (lang, control) => {
  await switchLanguage(lang);
  expect([false, true].map((isMinimal) => control.test(dozeLine(isMinimal))))
    .toEqual([true, false]);
});

it('speaks of absence only if a day was missed, and greets the child by name', async () => {
  await switchLanguage('ru');
  const greetings = [0.1, 23, 47, 72].map((hours) => welcome({ span: hours * HOUR, wants: [] }, 0, 'Варя'));
  expect(greetings.map((line) => /не было.*/.exec(line)?.[0])).toEqual([undefined, undefined, undefined, 'не было 3 дня.']);
  expect(greetings.filter((line) => !line.includes(', Варя!'))).toEqual([]);
});
