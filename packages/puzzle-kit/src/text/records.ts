import { translated } from '@igroteka/ui-kit/language';

export const recordsText = translated({
  ru: () => import('./ru/records.ts'),
  en: () => import('./en/records.ts'),
});
