import { translated } from '@igroteka/ui-kit/language';

/** The words of the first screen. Each lazy part has its own file beside this one. */
export const text = translated({
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});
