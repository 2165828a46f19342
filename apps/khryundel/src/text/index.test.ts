import { switchLanguage } from '@igroteka/ui-kit/language';
import { expect, it } from 'vitest';
import { absenceWarning, dozeLine } from './index.ts';

it.each([['ru', /Быстрый|меню/], ['en', /Fast|menu/]])('in %s, points only to controls that are shown', async (lang, control) => {
  await switchLanguage(lang);
  const points = (isMinimal) => [dozeLine(isMinimal), absenceWarning(false, isMinimal)]
    .map((line) => control.test(line));
  expect([points(false), points(true)]).toEqual([[true, true], [false, false]]);
});
