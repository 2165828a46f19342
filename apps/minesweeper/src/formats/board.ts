// A board as the `board=` parameter or a paste holds it: the short form, or else a grid of text.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { addressIn } from '@igroteka/puzzle-kit/model/pasted-text';
import { type Deal, LETTERS, packedLength } from '../rules/deal.ts';
import { isPlayableSize } from '../rules/level.ts';
import { isPossible } from './deal.ts';
import type { Fault } from './fault.ts';
import { parseTextBoard } from './text-board.ts';

// The short form, which Share writes, is `30x16x99s245-`, the packed layout and a check letter; `s`
// marks the start. The size detects a cut link; the check and the mine count, a mistyped letter.

/** A prime below 63, so the check letter is never `-` or `_`, which chats cut off a link's end. */
const CHECK_MODULUS = 61;

const withCheck = (body: string): string => body + LETTERS[
  Array.from(body).reduce((sum, at) => (2 * sum + LETTERS.indexOf(at)) % CHECK_MODULUS, 0)
];

/**
 * Finds a short board in a text. Alone on the last line it is found even if cut short, so that the
 * cut is reported. Among other words it must have at least six letters of its layout.
 */
function findShortBoard(text: string): string | undefined {
  const clean = text.replaceAll('`', '').trim();
  const last = clean.slice(Math.max(clean.lastIndexOf('\n'), clean.lastIndexOf('\r')) + 1).trim();
  if (/^\d+x\d+x\d+(s\d*)?(-[\w-]*)?$/.test(last)) return last;
  return /(?<![\w=-])\d{1,3}x\d{1,3}x\d{1,5}(?:s\d{1,5})?-[\w-]{6,}/.exec(clean)?.[0];
}

function parseShortBoard(text: string): Parsed<Deal, Fault> {
  const match = /^(\d+)x(\d+)x(\d+)(?:s(\d+))?-(\S*)$/.exec(text);
  if (!match) return refused({ cause: 'linkCut' });
  const [width, height, mines, start] = match.slice(1, 5).map(Number);
  const deal: Deal = {
    width, height, mines, mode: 'given', layout: match[5].slice(0, -1), ...(start >= 0 && { start }),
  };
  if (!isPlayableSize(deal)) return refused({ cause: 'size', width, height });
  if (match[5].length <= packedLength(deal)) return refused({ cause: 'linkCut' });
  const isIntact = text === withCheck(text.slice(0, -1)) && isPossible(deal);
  return isIntact ? parsed(deal) : refused({ cause: 'linkDamaged' });
}

export function formatShortBoard(deal: Deal): string {
  const start = deal.start === undefined ? '' : `s${deal.start}`;
  return withCheck(`${deal.width}x${deal.height}x${deal.mines}${start}-${deal.layout ?? ''}`);
}

// Things that players paste and that this game does not read. The error names each, since
// "an unknown sign in row 1" would send them looking for a typo.

/** `9x9:4,4,m00b7…` or `9x9:r10,u,…`, or a seed as `9x9n10#123`; a link may escape the signs. */
const TATHAM_ID = /\dx\d{1,3}(?:(?:n\d{1,5})?a?(?::|%3a)(?:\d{1,3}(?:,|%2c)\d{1,3}(?:,|%2c)[mu]?[\da-f]{3}|[mu][\da-f]{4}|r\d{1,5}(?:,|%2c)[ua])|(?:n\d{1,5}a?)?(?:#|%23)\w)/i;
/** `?b=1&m=…`, or an address that names the game and has a number or a query for a board. */
const SWEEPER_LINK = /(?:^|[\s?&])b=\d{1,9}&(?:amp;)?m=|(?:\bmine|sweep|saper|saolei)[\w.-]{0,40}\/\S{0,200}?(?:\d{4}|[?#]\S{1,40}=)/i;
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

/** Names the other program's format that a text is in, if it is a known one. */
function unsupportedKind(text: string): Fault | undefined {
  if (TATHAM_ID.test(text)) return { cause: 'tathamId' };
  if (hasMatches(text, CHAT_CELL, FEWEST_CHAT_CELLS)) return { cause: 'chatBoard' };
  // A star suggests a text board with a typo. Report the typo, even if there is a link beside it.
  if (text.includes('*')) return undefined;
  if (hasMatches(text, POSITION_ROW, FEWEST_POSITION_ROWS)) return { cause: 'position' };
  if (SWEEPER_LINK.test(text)) return { cause: 'otherLink' };
  const address = addressIn(text);
  return address && { cause: address === 'alone' ? 'address' : 'unknown' };
}

/** A board as the `board=` parameter may hold it: in the short form, or as text. */
export function parseBoard(text: string): Parsed<Deal, Fault> {
  if (!text.trim()) return refused({ cause: 'empty' });
  const grid = parseTextBoard(text);
  if (grid.ok) return grid;
  const short = findShortBoard(text);
  if (short) return parseShortBoard(short);
  return refused(unsupportedKind(text) ?? grid.error);
}
