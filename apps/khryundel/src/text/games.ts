import { translated } from '@igroteka/ui-kit/language';

export const gameText = translated({
  ru: () => import('./ru/games.ts'),
  en: () => import('./en/games.ts'),
});
