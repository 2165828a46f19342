import { translated } from '../language/language.ts';

/** The words that every game's first screen shares. Lazy parts carry their own. */
export const kitText = translated({
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});
