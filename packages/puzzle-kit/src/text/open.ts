import { translated } from '@igroteka/ui-kit/language';

export const openText = translated({
  ru: () => import('./ru/open.ts'),
  en: () => import('./en/open.ts'),
});
