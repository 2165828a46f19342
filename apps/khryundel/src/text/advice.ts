// Lines that point to a control. Under `controls=minimal` it is not there, and he leaves that out.
import { text } from './index.ts';

export function dozeLine(isMinimal: boolean): string {
  const { dozed, tryFast } = text.value.says;
  return isMinimal ? dozed : `${dozed} ${tryFast}`;
}

export function aloneLine(isEmbedded: boolean, isMinimal: boolean): string {
  const { own, holiday, embedded } = text.value.alone;
  if (isEmbedded) return embedded;
  return isMinimal ? own : `${own} ${holiday}`;
}
