/** Over two hours of a mouse that never rests, at the usual 125 reports a second. */
export const MAX_SAMPLES = 1_000_000;
