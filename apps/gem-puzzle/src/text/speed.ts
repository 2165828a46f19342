import { translated } from '@igroteka/ui-kit/language';

export const speedText = translated({
  ru: () => import('./ru/speed.ts'),
  en: () => import('./en/speed.ts'),
});
