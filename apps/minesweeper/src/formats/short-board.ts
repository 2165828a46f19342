// The `board=` that Share writes: `30x16x99s245-`, the packed layout and a check letter. `s` marks
// the start. The size gives away a cut link, and the check and the mine count a mistyped letter.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, LETTERS, packedLength } from '../rules/deal.ts';
import { isPlayableSize } from '../rules/level.ts';
import { isPossible } from './deal-schema.ts';
import type { Fault } from './fault.ts';

/** A prime that stops short of `-` and `_`, which chats leave out of the end of a link. */
const CHECK_MODULUS = 61;

const withCheck = (body: string): string => body + LETTERS[
  Array.from(body).reduce((sum, at) => (2 * sum + LETTERS.indexOf(at)) % CHECK_MODULUS, 0)
];

/** Alone on the last line, it may be cut anywhere. Among other words, it must reach its layout. */
export function findShortBoard(text: string): string | undefined {
  const clean = text.replaceAll('`', '').trim();
  const last = clean.slice(Math.max(clean.lastIndexOf('\n'), clean.lastIndexOf('\r')) + 1).trim();
  if (/^\d+x\d+x\d+(s\d*)?(-[\w-]*)?$/.test(last)) return last;
  return /(?<![\w=-])\d{1,3}x\d{1,3}x\d{1,5}(?:s\d{1,5})?-[\w-]{6,}/.exec(clean)?.[0];
}

export function parseShortBoard(text: string): Parsed<Deal, Fault> {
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
