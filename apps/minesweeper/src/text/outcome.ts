import { translated } from '@igroteka/ui-kit/language';

export const outcomeText = translated({
  ru: () => import('./ru/outcome.ts'),
  en: () => import('./en/outcome.ts'),
});
