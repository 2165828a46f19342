// The texts of the first screen. Each part that loads later has a file of its own beside this one.
import { translated } from '@igroteka/ui-kit/language';

export const text = translated({
  ru: () => import('./ru/screen.ts'),
  en: () => import('./en/screen.ts'),
});
