import { translated } from '@igroteka/ui-kit/language';

export const replayErrors = translated({
  ru: () => import('./ru/links.ts'),
  en: () => import('./en/links.ts'),
});
