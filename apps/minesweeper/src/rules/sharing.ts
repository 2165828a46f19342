import type { Deal } from './deal.ts';
import type { Log } from './game.ts';

/** A played board, to be played again. One that needs no guess is only so from its first cell. */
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

/** The player knows this board now, so the second try sets no record. A daily board stays one. */
export const secondTry = (log: Log): Deal => ({ ...boardOf(log), daily: log.deal.daily });
