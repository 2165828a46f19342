// Minesweeper in a challenge: its board in a link, the cell that both start from, and progress.
import type { ChallengeRules } from '@igroteka/puzzle-kit/model/challenge-run';
import { visibleBbbv } from '../analysis/bbbv.ts';
import { isPossible } from '../formats/deal.ts';
import {
  type Deal, LETTERS, type Logic, LOGICS, unpackLayout,
} from '../rules/deal.ts';
import type { Log, MineTypes } from '../rules/game.ts';
import { mostMines } from '../rules/level.ts';

/** A given board with a marked start needs no guess, so neither does its rematch. */
function logicOf({ mode, start }: Deal): Logic {
  if (mode !== 'given') return mode;
  return start === undefined ? 'classic' : 'fair';
}

function pack({ deal, events }: Log): number[] {
  const { width, height, layout = '' } = deal;
  const mines = unpackLayout(deal, layout);
  const first = events.find(({ kind, value }) => kind === 'open' && !mines[value]);
  const start = deal.start ?? first?.value ?? mines.indexOf(0);
  const letters = Array.from(layout, (letter) => LETTERS.indexOf(letter));
  return [width, height, deal.mines, start, LOGICS.indexOf(logicOf(deal)), ...letters];
}

export const challengeRules: ChallengeRules<MineTypes> = {
  pack,
  unpack([width, height, mines, start, logic, ...letters]) {
    const mode = LOGICS.at(logic);
    const layout = letters.map((place) => LETTERS.at(place) ?? '?').join('');
    const deal: Deal = {
      width, height, mines, start, layout, mode: 'given',
    };
    if (!mode || !isPossible(deal)) return undefined;
    // A board from a file may have more mines than a first click leaves room for.
    const blank = {
      width, height, mode, mines: Math.min(mines, mostMines(deal)),
    };
    return { deal, preview: { ...blank, mines }, rematch: () => blank };
  },
  boardKey: ({ width, layout }) => layout && `${width}:${layout}`,
  firstMove: ({ start }) => (start === undefined ? undefined : { kind: 'open', value: start }),
  // The true solved 3BV would tell whether a number lies next to a covered empty area.
  progress: (game) => visibleBbbv(game) / (game.minefield?.bbbv ?? 1),
  undoKind: 'takeBack',
};
