import { translated } from '@igroteka/ui-kit/language';

export const coachText = translated({
  ru: () => import('./ru/coach.ts'),
  en: () => import('./en/coach.ts'),
});
