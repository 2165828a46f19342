import { translated } from '@igroteka/ui-kit/language';

export const puzzleText = translated({
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});
