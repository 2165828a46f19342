type Verdict = 'yes' | 'no' | 'maybe' | 'ask';

/** Whether a sense works here, and what that means or what to do instead. */
export type Finding = readonly [Verdict, string];

export const finding = (verdict: Verdict, advice: string): Finding => [verdict, advice];
