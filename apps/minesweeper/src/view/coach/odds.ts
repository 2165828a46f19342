// Chances of a mine, as text and as notes on the field.
import { FLAG, type MineGame } from '../../rules/game.ts';
import type { OddsState } from '../../state/odds.ts';
import { moreText } from '../../text/index.ts';
import type { Note, NotedCell } from '../board/cells.ts';

/** Whole percent. Only certainty is ever shown as 0 or 100. */
export const percentOf = (chance: number): number => (
  chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100
);

export const formatChance = (chance: number, exact = true): string => `${exact ? '' : '~'}${percentOf(chance)}%`;

function noteOf(chance: number, exact: boolean, flagged: boolean): Note {
  const odds = percentOf(chance);
  const isSure = exact || odds % 100 === 0;
  const label = moreText.value.coach.chance(formatChance(chance, isSure));
  // A flag stays in view; one that is certainly wrong gets an outline.
  if (flagged) return odds === 0 ? { mark: 'clue', label: moreText.value.coach.notes.wrong } : { label };
  return { odds, text: `${isSure ? '' : '~'}${odds}`, label };
}

export function oddsNotes(state: OddsState, { cells }: MineGame): NotedCell[] {
  if (state.name !== 'shown') return [];
  const { chance, exact } = state.odds;
  return [...chance.keys()].filter((cell) => cells[cell] < 0)
    .map((cell) => [cell, noteOf(chance[cell], exact, cells[cell] === FLAG)]);
}

export function oddsCaption(state: OddsState): string {
  const words = moreText.value.coach;
  if (state.name === 'shown') return state.odds.exact ? words.oddsExact : words.oddsRough;
  return state.name === 'early' ? words.oddsLater : words.oddsPending;
}
