import { translated } from '@igroteka/ui-kit/language';
import type { Fault } from '../formats/fault.ts';

const wording = translated({
  ru: () => import('./ru/faults.ts'),
  en: () => import('./en/faults.ts'),
});

export const explainFault = (fault: Fault): string => (
  (wording.value[fault.cause] as (known: Fault) => string)(fault)
);
