import { type Parsed, refused } from '@igroteka/game-core/parsed';
import type { Deal } from '../rules/deal.ts';
import type { Fault } from './fault.ts';
import { foreignKind } from './foreign.ts';
import { findShortBoard, parseShortBoard } from './short-board.ts';
import { parseTextBoard } from './text-board.ts';

/** A board as the `board=` parameter may hold it: in the short form, or as text. */
export function parseBoard(text: string): Parsed<Deal, Fault> {
  if (!text.trim()) return refused({ cause: 'empty' });
  const grid = parseTextBoard(text);
  if (grid.ok) return grid;
  const short = findShortBoard(text);
  if (short) return parseShortBoard(short);
  return refused(foreignKind(text) ?? grid.error);
}
