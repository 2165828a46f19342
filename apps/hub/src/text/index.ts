import { translated } from '@igroteka/ui-kit/language';

export const text = translated('screen', {
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});
