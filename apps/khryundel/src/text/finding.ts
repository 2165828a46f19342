type Verdict = 'yes' | 'no' | 'maybe' | 'ask' | 'off';

/** Whether a sense works here, and what that means or what to do instead. */
export type Finding = readonly [Verdict, string];

export const finding = (verdict: Verdict, advice: string): Finding => [verdict, advice];
