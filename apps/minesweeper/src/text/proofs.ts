// One plain sentence for each kind of step. `so` is its conclusion, and names cells by colour.
import { translated } from '@igroteka/ui-kit/language';

export const proofText = translated({
  ru: () => import('./ru/proofs.ts'),
  en: () => import('./en/proofs.ts'),
});
