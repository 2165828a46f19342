import { translated } from '@igroteka/ui-kit/language';

/** The words that every puzzle's first screen shares. */
export const puzzleText = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});

/** The words of lazy features, which alone may read them. */
export const puzzleMoreText = translated('more', {
  ru: () => import('./ru/more.ts'),
  en: () => import('./en/more.ts'),
});
