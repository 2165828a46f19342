import { translated } from '@igroteka/ui-kit/language';

export const historyText = translated({
  ru: () => import('./ru/history.ts'),
  en: () => import('./en/history.ts'),
});
