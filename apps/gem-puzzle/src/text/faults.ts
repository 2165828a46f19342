import { translated } from '@igroteka/ui-kit/language';
import type { PuzzleError } from '../formats/puzzle.ts';

const wording = translated({
  ru: () => import('./ru/faults.ts'),
  en: () => import('./en/faults.ts'),
});

export const explainFault = (fault: PuzzleError): string => wording.value(fault);
