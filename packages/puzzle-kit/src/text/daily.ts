import { translated } from '@igroteka/ui-kit/language';

export const dailyText = translated({
  ru: () => import('./ru/daily.ts'),
  en: () => import('./en/daily.ts'),
});
