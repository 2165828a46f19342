import { translated } from '@igroteka/ui-kit/language';

export const shareText = translated({
  ru: () => import('./ru/share.ts'),
  en: () => import('./en/share.ts'),
});
