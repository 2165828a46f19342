import { translated } from '@igroteka/ui-kit/language';

export const stakeText = translated({
  ru: () => import('./ru/stakes.ts'),
  en: () => import('./en/stakes.ts'),
});
