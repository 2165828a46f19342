import { translated } from '../language/language.ts';

export const backupText = translated({
  ru: () => import('./ru/backup.ts'),
  en: () => import('./en/backup.ts'),
});
