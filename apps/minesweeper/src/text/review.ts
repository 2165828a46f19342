import { translated } from '@igroteka/ui-kit/language';

export const reviewText = translated({
  ru: () => import('./ru/review.ts'),
  en: () => import('./en/review.ts'),
});
