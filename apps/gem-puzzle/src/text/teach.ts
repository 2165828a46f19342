import { translated } from '@igroteka/ui-kit/language';

export const teachText = translated({
  ru: () => import('./ru/teach.ts'),
  en: () => import('./en/teach.ts'),
});
