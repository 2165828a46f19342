import { translated } from '@igroteka/ui-kit/language';

export const dialogText = translated({
  ru: () => import('./ru/dialogs.ts'),
  en: () => import('./en/dialogs.ts'),
});
