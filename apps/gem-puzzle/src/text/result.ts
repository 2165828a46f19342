import { translated } from '@igroteka/ui-kit/language';

export const resultText = translated({
  ru: () => import('./ru/result.ts'),
  en: () => import('./en/result.ts'),
});
