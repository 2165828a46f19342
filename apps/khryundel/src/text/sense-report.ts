type Verdict = 'yes' | 'no' | 'maybe' | 'ask' | 'off';

/** Whether a sense works here, and what that means or what to do instead. */
export type SenseReport = readonly [Verdict, string];

export const report = (verdict: Verdict, advice: string): SenseReport => [verdict, advice];
