import { translated } from '@igroteka/ui-kit/language';

export const lessonText = translated({
  ru: () => import('./ru/lessons.ts'),
  en: () => import('./en/lessons.ts'),
});
