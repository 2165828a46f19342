import { switchLanguage } from '@igroteka/ui-kit/language';
import { expect, it } from 'vitest';
import { dozeLine } from './index.ts';

it.each([['ru', /Быстрый|меню/], ['en', /Fast|menu/]])('in %s, points only to controls that are shown', async (lang, control) => {
  await switchLanguage(lang);
  expect([false, true].map((isMinimal) => control.test(dozeLine(isMinimal))))
    .toEqual([true, false]);
});
