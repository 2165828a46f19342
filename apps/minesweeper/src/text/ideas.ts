import { translated } from '@igroteka/ui-kit/language';

export const ideaText = translated({
  ru: () => import('./ru/ideas.ts'),
  en: () => import('./en/ideas.ts'),
});
