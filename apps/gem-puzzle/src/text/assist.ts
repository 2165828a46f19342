import { translated } from '@igroteka/ui-kit/language';

export const assistText = translated({
  ru: () => import('./ru/assist.ts'),
  en: () => import('./en/assist.ts'),
});
