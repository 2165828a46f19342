import { translated } from '@igroteka/ui-kit/language';

export const panelText = translated({
  ru: () => import('./ru/panels.ts'),
  en: () => import('./en/panels.ts'),
});
