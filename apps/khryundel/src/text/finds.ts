import { translated } from '@igroteka/ui-kit/language';

export const findText = translated({
  ru: () => import('./ru/finds.ts'),
  en: () => import('./en/finds.ts'),
});
