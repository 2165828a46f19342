import { FLAG, type MineGame } from '../../rules/game.ts';
import type { OddsState } from '../../state/odds.ts';
import { coachText } from '../../text/coach.ts';
import type { Marked, Note } from '../board/cells.ts';
import { formatChance, percentOf } from './chance.ts';

function noteOf(chance: number, exact: boolean, flagged: boolean): Note {
  const odds = percentOf(chance);
  const isSure = exact || odds % 100 === 0;
  const label = coachText.value.chance(formatChance(chance, isSure));
  // A flag stays in view; one that is certainly wrong gets an outline.
  if (flagged) return odds === 0 ? { mark: 'clue', label: coachText.value.notes.wrong } : { label };
  return { odds, text: `${isSure ? '' : '~'}${odds}`, label };
}

export function oddsNotes(state: OddsState, { cells }: MineGame): Marked[] {
  if (state.name !== 'shown') return [];
  const { chance, exact } = state.odds;
  return [...chance.keys()].filter((cell) => cells[cell] < 0)
    .map((cell) => [cell, noteOf(chance[cell], exact, cells[cell] === FLAG)]);
}

export function oddsCaption(state: OddsState): string {
  const words = coachText.value;
  if (state.name === 'shown') return state.odds.exact ? words.oddsExact : words.oddsRough;
  return state.name === 'early' ? words.oddsLater : words.oddsPending;
}
