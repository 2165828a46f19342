import { translated } from '@igroteka/ui-kit/language';

export const lessonText = translated({
  ru: () => import('./ru/school.ts'),
  en: () => import('./en/school.ts'),
});
