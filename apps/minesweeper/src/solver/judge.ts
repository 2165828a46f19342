// Judges each opening (a move that dug) by what could be known just before it. What is proved once
// stays proved, so one position is carried through the game, and most openings need no counting.

import type { Search } from '@igroteka/game-core/search';
import { countClues } from '../rules/grid.ts';
import {
  checkField, checkWhole, type Judgement, type PlayedGame,
} from './types.ts';
import { findOdds, safestCell } from './odds.ts';
import {
  cluesAround, COVERED, propagate, SAFE, UNKNOWN, type Position,
} from './position.ts';
import { asPart, ODDS_WORK, Work } from './work.ts';

const OPENINGS_PER_YIELD = 100;
const UNDECIDED: Judgement = { verdict: 'undecided' };

const provedSafe = (cell: number): Judgement => ({
  verdict: 'safe', cell, chance: 0, bestCell: cell, bestChance: 0,
});

function coveredField(game: PlayedGame): Position & { cells: Int8Array } {
  const { width, height, layout } = game;
  const mines = Array.from(layout).filter(Boolean).length;
  checkField({ width, height, mines: 0 });
  const area = width * height;
  if (layout.length !== area) {
    throw new RangeError(`layout must hold ${area} values, one for each cell, not ${layout.length}`);
  }
  game.openings.forEach(({ dug, opened }, index) => {
    if (dug.length === 0) throw new RangeError(`opening ${index} digs no cell`);
    for (const cell of [...dug, ...opened]) checkWhole(`a cell of opening ${index}`, cell, 0, area - 1);
  });
  const known = new Int8Array(area).fill(UNKNOWN);
  return {
    width, height, mines, known, cells: new Int8Array(area).fill(COVERED),
  };
}

function* judgeByOdds(position: Position, dug: readonly number[], work: Work): Search<Judgement> {
  const { chance: chances, exact } = yield* findOdds(position, work);
  chances.forEach((chance, cell) => {
    if (chance === 0 || chance === 1) position.known[cell] = chance;
  });
  const cell = dug.reduce((worst, other) => (chances[other] > chances[worst] ? other : worst));
  const chance = chances[cell];
  if (chance === 0) return provedSafe(cell);
  if (chance < 1 && !exact) return UNDECIDED;
  const bestCell = safestCell(position, chances);
  const bestChance = chances[bestCell];
  const guess = bestChance === 0 ? 'needless' : 'forced';
  return {
    verdict: chance === 1 ? 'blunder' : guess, cell, chance, bestCell, bestChance,
  };
}

export function* searchJudgements(game: PlayedGame): Search<Judgement[]> {
  const { layout, openings } = game;
  const position = coveredField(game);
  const clues = countClues(game, layout);
  const judgements = openings.map(() => UNDECIDED);
  for (const [index, { dug, opened }] of openings.entries()) {
    const progress = index / openings.length;
    // The first click is promised to be safe.
    const isKnownSafe = dug.every((cell) => (
      position.known[cell] === SAFE || (!index && !layout[cell])
    ));
    judgements[index] = isKnownSafe
      ? provedSafe(dug[0])
      : yield* asPart(judgeByOdds(position, dug, new Work(ODDS_WORK)), progress);

    const safe = opened.filter((cell) => !layout[cell]);
    for (const cell of safe) {
      position.cells[cell] = clues[cell];
      position.known[cell] = SAFE;
    }
    propagate(position, [...safe, ...cluesAround(position, safe)]);
    if ((!isKnownSafe || index % OPENINGS_PER_YIELD === 0) && (yield progress) >= 1) break;
  }
  return judgements;
}
