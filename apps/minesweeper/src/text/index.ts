import { translated } from '@igroteka/ui-kit/language';

/** The words of the first screen. */
export const text = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});

/** The words of the lazy features, which alone may read them. */
export const moreText = translated('more', {
  ru: () => import('./ru/more.ts'),
  en: () => import('./en/more.ts'),
});
