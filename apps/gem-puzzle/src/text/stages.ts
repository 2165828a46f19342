import { translated } from '@igroteka/ui-kit/language';

export const stagesText = translated({
  ru: () => import('./ru/stages.ts'),
  en: () => import('./en/stages.ts'),
});
