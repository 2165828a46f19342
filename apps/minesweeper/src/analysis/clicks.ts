import { type Log, rules } from '../rules/game.ts';

/** A double click is a chord, whether or not it opened anything. */
export interface Clicks {
  left: number;
  right: number;
  double: number;
}

export const totalOf = ({ left, right, double }: Clicks): number => left + right + double;

/** A log tells moves and not buttons, so each counts as the click that a classic mouse needs. */
export function clicksOf({ deal, events }: Log): Clicks {
  const clicks = { left: 0, right: 0, double: 0 };
  let game = rules.begin(deal);
  for (const event of events) {
    const { kind, value } = event;
    if (kind === 'chord' || (kind === 'waste' && game.cells[value] > 0)) clicks.double += 1;
    else if (kind === 'open' || kind === 'waste') clicks.left += 1;
    else if (kind !== 'takeBack' && kind !== 'assist') clicks.right += 1;
    if (kind !== 'waste') game = rules.advance(game, event) ?? game;
  }
  return clicks;
}

export const usesFlags = ({ events }: Log): boolean => events.some(({ kind }) => kind === 'flag');
