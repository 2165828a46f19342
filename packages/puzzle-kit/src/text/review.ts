import { translated } from '@igroteka/ui-kit/language';

export const playerText = translated({
  ru: () => import('./ru/review.ts'),
  en: () => import('./en/review.ts'),
});
