// The rules of a game: how each logged event changes the board, and how the result is scored.
import type { GameEvent, GameLog, Rules } from '@igroteka/puzzle-kit/model/log';
import {
  applyMoves, GAP, isSolved, pushFrom, sizeOf, type Tiles,
} from './board.ts';
import { categoryKey, type Category } from './category.ts';
import { seriesKindOf } from './series.ts';

export interface Deal {
  tiles: Tiles;
  /** The boards that follow the first, in a marathon or a relay. */
  later?: readonly Tiles[] | undefined;
  /** False where the board could be known beforehand: a link, an import or a restart. */
  ranked: boolean;
  /** The date, as YYYY-MM-DD, of a daily board. */
  daily?: string | undefined;
}

/** The value of a `slide` is the cell that the gap goes to. The other kinds need none. */
const KINDS = ['slide', 'undo', 'redo', 'assist'] as const;
export type Kind = typeof KINDS[number];
export type Log = GameLog<Deal, Kind>;

/** Cells to send the gap to, latest first. States share the tail, so no move copies a history. */
interface CellStack {
  cell: number;
  rest: CellStack | undefined;
}

export interface SlidingGame {
  deal: Deal;
  /** Which of the deal's boards is in play, from 0. */
  board: number;
  tiles: Tiles;
  /** Tiles moved, one by one, less those taken back. */
  moves: number;
  started: boolean;
  assisted: boolean;
  undo: CellStack | undefined;
  redo: CellStack | undefined;
}

/** The puzzle's types, for puzzle-kit's generic code. */
export interface SlidingTypes {
  deal: Deal;
  kind: Kind;
  state: SlidingGame;
}

export const boardsOf = ({ tiles, later = [] }: Deal): Tiles[] => [tiles, ...later];

/** A board known beforehand is filed apart, so that it does not lower the win rate of its size. */
function categoryOf(deal: Deal): Category {
  if (deal.daily !== undefined) return { kind: 'daily' };
  if (!deal.ranked) return { kind: 'given' };
  return { kind: 'size', size: sizeOf(deal.tiles), course: seriesKindOf(boardsOf(deal)) ?? 1 };
}

/** Whether a review of this log would show how to solve `game`, or one of its boards. */
export function reveals({ deal }: Log, game: SlidingGame): boolean {
  const shown = new Set(boardsOf(deal).map(String));
  return [...boardsOf(game.deal), game.tiles].some((tiles) => shown.has(String(tiles)));
}

function slide(game: SlidingGame, cell: number, sign: 1 | -1): SlidingGame | undefined {
  const push = pushFrom(game.tiles, cell);
  const tiles = push.length > 0 && applyMoves(game.tiles, push);
  if (!tiles) return undefined;
  const moved = {
    ...game, tiles, moves: game.moves + sign * push.length, started: true,
  };
  // The move that solves a board of a series brings on the next, and cannot be taken back.
  const next = isSolved(tiles) ? game.deal.later?.at(game.board) : undefined;
  return next ? {
    ...moved, board: game.board + 1, tiles: next, undo: undefined, redo: undefined,
  } : moved;
}

function apply(game: SlidingGame, { kind, value }: GameEvent<Kind>): SlidingGame | undefined {
  if (isSolved(game.tiles)) return undefined;
  const { undo, redo } = game;
  const cell = game.tiles.indexOf(GAP);
  switch (kind) {
    case 'slide':
      return slide({ ...game, undo: { cell, rest: undo }, redo: undefined }, value, 1);
    case 'undo':
      return undo && slide({ ...game, undo: undo.rest, redo: { cell, rest: redo } }, undo.cell, -1);
    case 'redo':
      return redo && slide({ ...game, undo: { cell, rest: undo }, redo: redo.rest }, redo.cell, 1);
    case 'assist':
      return { ...game, assisted: true };
  }
}

export const rules: Rules<Deal, Kind, SlidingGame> = {
  kinds: KINDS,
  begin: (deal) => ({
    deal,
    board: 0,
    tiles: deal.tiles,
    moves: 0,
    started: false,
    assisted: false,
    undo: undefined,
    redo: undefined,
  }),
  apply,
  phase: ({ tiles, started }) => {
    if (isSolved(tiles)) return 'won';
    return started ? 'playing' : 'ready';
  },
  score: ({ deal, moves, assisted }) => ({
    category: categoryKey(categoryOf(deal)),
    moves,
    ranked: deal.ranked && !assisted,
    ...(deal.daily === undefined ? {} : { daily: deal.daily }),
  }),
};
