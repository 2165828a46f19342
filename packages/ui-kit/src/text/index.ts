import { translated } from '../language/language.ts';

/** The words that every game's first screen shares. */
export const kitText = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});

/** The words of lazy features, which alone may read them. */
export const kitMoreText = translated('more', {
  ru: () => import('./ru/more.ts'),
  en: () => import('./en/more.ts'),
});
