import { translated } from '@igroteka/ui-kit/language';

export const statisticsText = translated({
  ru: () => import('./ru/statistics.ts'),
  en: () => import('./en/statistics.ts'),
});
