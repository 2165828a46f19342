// The numbers that saves hold. Any other marks a save as damaged.
import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds since 1970, within what a Date can hold. */
export const Timestamp = v.pipe(Count, v.maxValue(8.64e15));
