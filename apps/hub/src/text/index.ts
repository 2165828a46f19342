import { translated } from '@igroteka/ui-kit/language';

export const text = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});

export const moreText = translated('more', {
  ru: () => import('./ru/more.ts'),
  en: () => import('./en/more.ts'),
});
