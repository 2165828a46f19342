import { translated } from '@igroteka/ui-kit/language';

export const photoText = translated({
  ru: () => import('./ru/photo.ts'),
  en: () => import('./en/photo.ts'),
});
