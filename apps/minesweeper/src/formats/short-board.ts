// The `board=` that Share writes: `30x16x99s245-` and the packed layout. `s` marks the start.
// The size and the mine count come first, so a cut or mistyped link cannot pass for another board.
import { type Parsed, parsed, refused } from '@igroteka/game-core/parsed';
import { type Deal, packedLength } from '../rules/deal.ts';
import { isPlayableSize } from '../rules/level.ts';
import { isPossible } from './deal-schema.ts';
import type { Fault } from './fault.ts';

export const isShortBoard = (text: string): boolean => /^\d+x\d+x\d+(s\d*)?(-\S*)?$/.test(text);

export function parseShortBoard(text: string): Parsed<Deal, Fault> {
  const match = /^(\d+)x(\d+)x(\d+)(?:s(\d+))?-(\S*)$/.exec(text);
  if (!match) return refused({ cause: 'linkCut' });
  const [width, height, mines, start] = match.slice(1, 5).map(Number);
  const deal: Deal = {
    width, height, mines, mode: 'given', layout: match[5].slice(0, -1), ...(start >= 0 && { start }),
  };
  if (!isPlayableSize(deal)) return refused({ cause: 'size', width, height });
  if (match[5].length <= packedLength(deal)) return refused({ cause: 'linkCut' });
  return text.endsWith('z') && isPossible(deal) ? parsed(deal) : refused({ cause: 'linkDamaged' });
}

/** It ends in a letter, because chats leave a last `-` or `_` out of a link. */
export function formatShortBoard(deal: Deal): string {
  const start = deal.start === undefined ? '' : `s${deal.start}`;
  return `${deal.width}x${deal.height}x${deal.mines}${start}-${deal.layout ?? ''}z`;
}
