// The rules of a game: how each logged move changes the field, and how the result is scored.
import type {
  GameEvent, GameLog, Phase, Rules, Score,
} from '@igroteka/puzzle-kit/model/log';
import { categoryKey, categoryOf } from './category.ts';
import { type Deal, unpackLayout } from './deal.ts';
import { countClues, measure, neighbours } from './grid.ts';

/**
 * `waste` is a click that changed nothing, and `assist` records that help was shown. `flagAround`
 * is one press on a number that flags all its covered neighbours.
 */
const KINDS = [
  'open', 'flag', 'question', 'unmark', 'chord', 'waste', 'assist', 'takeBack', 'flagAround',
] as const;
export type Kind = typeof KINDS[number];
export type Move = Omit<GameEvent<Kind>, 'at'>;
export type Log = GameLog<Deal, Kind>;

/** A cell holds its clue, from 0 to 8, once it is open, and one of these before. */
export const COVERED = -1;
export const FLAG = -2;
export const QUESTION = -3;

interface MineLayout {
  layout: Uint8Array;
  clues: Uint8Array;
  bbbv: number;
}

export interface MineGame {
  deal: Deal;
  /** What lies under the cells; absent until the mines are laid. */
  minefield?: MineLayout;
  cells: Int8Array;
  phase: Phase;
  opened: number;
  flags: number;
  /** Whether a flag was ever planted. */
  hasFlagged: boolean;
  /** Whether a press on a number ever planted flags. */
  hasFlaggedAround?: boolean;
  clicks: number;
  assisted: boolean;
  /** The mines that the losing move set off, and the game just before it. */
  loss?: { blasts: readonly number[], before: MineGame };
}

/** The puzzle's types, for puzzle-kit's generic code. */
export interface MineTypes {
  deal: Deal;
  kind: Kind;
  state: MineGame;
}

export const isDiggable = (cell: number): boolean => cell === COVERED || cell === QUESTION;

export const minesLeft = ({ deal, flags, phase }: MineGame): number => (phase === 'won' ? 0 : deal.mines - flags);

function begin(deal: Deal): MineGame {
  const layout = deal.layout === undefined ? undefined : unpackLayout(deal, deal.layout);
  return {
    deal,
    minefield: layout && {
      layout, clues: countClues(deal, layout), bbbv: measure(deal, layout).bbbv,
    },
    cells: new Int8Array(deal.width * deal.height).fill(COVERED),
    phase: 'ready',
    opened: 0,
    flags: 0,
    hasFlagged: false,
    clicks: 0,
    assisted: false,
  };
}

/** The cells that a move digs directly; none, where it is no legal dig. */
export function targetsOf({ deal, cells }: MineGame, { kind, value }: Move): number[] {
  if (kind === 'open') return isDiggable(cells[value]) ? [value] : [];
  if (kind !== 'chord' || cells[value] < 0) return [];
  const around = neighbours(deal, value);
  const flags = around.filter((near) => cells[near] === FLAG).length;
  return flags === cells[value] ? around.filter((near) => isDiggable(cells[near])) : [];
}

/** The unflagged neighbours of a number, if it has just as many closed neighbours as mines. */
export function certainMines({ deal, cells }: MineGame, cell: number): number[] {
  const closed = neighbours(deal, cell).filter((near) => cells[near] < 0);
  return closed.length === cells[cell] ? closed.filter((near) => cells[near] !== FLAG) : [];
}

function dig(game: MineGame, targets: readonly number[]): MineGame | undefined {
  if (!game.minefield || targets.length === 0) return undefined;
  const { layout, clues } = game.minefield;
  const cells = game.cells.slice();
  const opened: number[] = [];
  const open = (cell: number): void => {
    if (layout[cell] || !isDiggable(cells[cell])) return;
    cells[cell] = clues[cell];
    opened.push(cell);
  };
  targets.forEach(open);
  // The list grows while it is walked, so a big area needs no recursion.
  for (const cell of opened) if (clues[cell] === 0) neighbours(game.deal, cell).forEach(open);

  const next = { ...game, cells, opened: game.opened + opened.length };
  const blasts = targets.filter((cell) => layout[cell]);
  if (blasts.length > 0) return { ...next, phase: 'lost', loss: { blasts, before: game } };
  return { ...next, phase: next.opened + game.deal.mines === cells.length ? 'won' : 'playing' };
}

function mark(game: MineGame, cell: number, sign: number): MineGame | undefined {
  const { cells } = game;
  const old = cells[cell];
  if (old >= 0 || old === sign) return undefined;
  cells[cell] = sign;
  return { ...game, flags: game.flags + Number(sign === FLAG) - Number(old === FLAG) };
}

function flagAround(game: MineGame, cell: number): MineGame | undefined {
  const mines = certainMines(game, cell);
  const cells = game.cells.slice();
  for (const mine of mines) cells[mine] = FLAG;
  return mines.length === 0 ? undefined : {
    ...game, cells, flags: game.flags + mines.length, hasFlagged: true, hasFlaggedAround: true,
  };
}

/** Like `apply`, but marks change `game.cells` in place: copying them makes a long log slow. */
function advance(game: MineGame, move: Move): MineGame | undefined {
  const { kind, value } = move;
  if (!Number.isInteger(value) || value < 0 || value >= game.cells.length) return undefined;
  if (kind === 'takeBack') return game.loss && { ...game.loss.before, assisted: true };
  if (game.phase === 'won' || game.phase === 'lost') return undefined;
  if (kind === 'assist') return { ...game, assisted: true };

  const clicked = { ...game, clicks: game.clicks + 1 };
  switch (kind) {
    case 'open':
    case 'chord': return dig(clicked, targetsOf(game, move));
    case 'flag': return mark({ ...clicked, hasFlagged: true }, value, FLAG);
    case 'flagAround': return flagAround(clicked, value);
    case 'question': return mark(clicked, value, QUESTION);
    case 'unmark': return mark(clicked, value, COVERED);
    case 'waste': return clicked;
  }
}

function apply(game: MineGame, move: Move): MineGame | undefined {
  const isMark = move.kind === 'flag' || move.kind === 'question' || move.kind === 'unmark';
  return advance(isMark ? { ...game, cells: game.cells.slice() } : game, move);
}

function score({
  deal, minefield, clicks, assisted, phase, hasFlagged, hasFlaggedAround,
}: MineGame): Score {
  return {
    category: categoryKey(categoryOf(deal)),
    moves: clicks,
    ranked: !assisted && deal.mode !== 'given',
    ...(deal.daily && { daily: deal.daily }),
    figures: {
      bbbv: minefield?.bbbv ?? 0,
      ...(deal.knots && { knots: deal.knots }),
      ...(phase === 'won' && !hasFlagged && { flagless: 1 }),
      ...(hasFlaggedAround && { flagAround: 1 }),
    },
  };
}

/** Whether viewing this log would show the mines of `game`: true if both have the same layout. */
export const reveals = ({ deal }: Log, game: MineGame): boolean => (
  deal.layout !== undefined && deal.layout === game.deal.layout && deal.width === game.deal.width
);

export const rules = {
  kinds: KINDS, begin, apply, advance, phase: (game) => game.phase, score,
} satisfies Rules<Deal, Kind, MineGame>;

/** A log's board as a new deal. A no-guess board keeps its first cell, as it needs that start. */
export function boardOf({ deal, events }: Log): Deal {
  const {
    width, height, mines, layout,
  } = deal;
  const isSolvable = deal.mode === 'fair' || deal.mode === 'tricky';
  const first = isSolvable ? events.find(({ kind }) => kind === 'open') : undefined;
  const start = deal.start ?? first?.value;
  return {
    width, height, mines, layout, mode: 'given', ...(start !== undefined && { start }),
  };
}
