// Things that players paste and that this game does not read. Each is told by its name, since
// "an unknown sign in row 1" would send them looking for a typo.
import type { Fault } from './fault.ts';

/** `9x9:4,4,m00b7…` or `9x9:r10,u,…`, or a seed as `9x9n10#123`; a link may escape the signs. */
const TATHAM_ID = /\dx\d{1,3}(?:(?:n\d{1,5})?a?(?::|%3a)(?:\d{1,3}(?:,|%2c)\d{1,3}(?:,|%2c)[mu]?[\da-f]{3}|[mu][\da-f]{4}|r\d{1,5}(?:,|%2c)[ua])|(?:n\d{1,5}a?)?(?:#|%23)\w)/i;
const LINK = /https?:\/\/\S|\bwww\.\w|\w\.[a-z]{2,8}\/|(?:^|[\s?&])b=\d{1,9}&(?:amp;)?m=/i;
const CHAT_CELL = /\|\|[^|\n]{1,40}\|\||:[a-z_]{3,30}:|\u20e3|\p{Extended_Pictographic}/gu;
/** A row of a game in progress: numbers, with H, ? or # for a covered cell and F for a flag. */
const POSITION_ROW = /^(?=[\d._ \t]{0,200}[HF?#])[\dHFI?#._ \t]{5,200}$/gim;
/** Fewer could be a title's ornaments, or typos. */
const FEWEST_CHAT_CELLS = 9;
const FEWEST_POSITION_ROWS = 3;

function hasMatches(text: string, pattern: RegExp, count: number): boolean {
  const matches = text.matchAll(pattern);
  return Array.from({ length: count }).every(() => !matches.next().done);
}

/** What a text is, given that it is no board of ours. */
export function foreignKind(text: string): Fault | undefined {
  if (TATHAM_ID.test(text)) return { cause: 'tathamId' };
  if (hasMatches(text, CHAT_CELL, FEWEST_CHAT_CELLS)) return { cause: 'chatBoard' };
  // A board with a fault in it may stand beside a link, and then the fault is the thing to tell.
  if (text.includes('*')) return undefined;
  if (LINK.test(text)) return { cause: 'otherLink' };
  return hasMatches(text, POSITION_ROW, FEWEST_POSITION_ROWS) ? { cause: 'position' } : undefined;
}
