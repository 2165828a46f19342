import { translated } from '../language/language.ts';

export const brandText = translated({
  ru: () => import('./ru/brand.ts'),
  en: () => import('./en/brand.ts'),
});
