import { translated } from '@igroteka/ui-kit/language';

export const albumText = translated({
  ru: () => import('./ru/album.ts'),
  en: () => import('./en/album.ts'),
});
