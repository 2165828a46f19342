import { type Parsed, refused } from '@igroteka/game-core/parsed';
import { translated } from '@igroteka/ui-kit/language';
import type { Fault } from '../formats/fault.ts';

const wording = translated({
  ru: () => import('./ru/faults.ts'),
  en: () => import('./en/faults.ts'),
});

const explainFault = (fault: Fault): string => (
  (wording.value[fault.cause] as (known: Fault) => string)(fault)
);

/** A refusal's sentence is made when it is shown, and so follows the language. */
export const worded = <Value>(read: Parsed<Value, Fault>): Parsed<Value, () => string> => (
  read.ok ? read : refused(() => explainFault(read.error))
);
