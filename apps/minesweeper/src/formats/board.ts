import { type Parsed, refused } from '@igroteka/game-core/parsed';
import type { Deal } from '../rules/deal.ts';
import type { Fault } from './fault.ts';
import { isShortBoard, parseShortBoard } from './short-board.ts';
import { parseTextBoard } from './text-board.ts';

/** A board as the `board=` parameter may hold it: in the short form, or as text. */
export function parseBoard(text: string): Parsed<Deal, Fault> {
  const clean = text.trim();
  if (!clean) return refused({ cause: 'empty' });
  const lines = clean.replaceAll('`', '').trim().split(/[\r\n]/);
  // Whatever stands above the short form is a title.
  const last = lines[lines.length - 1].trim();
  return isShortBoard(last) ? parseShortBoard(last) : parseTextBoard(clean);
}
