// Checks against positions and boards that other programs made and solved.

import { readFileSync } from 'node:fs';
import { dataPath } from '@igroteka/dev-kit/data';
import { expect, it } from 'vitest';
import { measure } from '../rules/grid.ts';
import { hint, odds } from './index.ts';
import {
  coveredCells, dig, gameOfRows, safeCells, viewOf,
} from './testing/boards.ts';
import { expectValid } from './testing/proofs.ts';

const oddsPath = dataPath('mines/odds.json');
const boardsPath = dataPath('mines/no-guess-boards.json');
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

it.skipIf(!oddsPath)('odds match JSMinesweeper on expert positions', () => {
  for (const { rows, mines, chance } of read(oddsPath)) {
    const view = viewOf(rows, mines);
    const [ours, theirs] = [odds(view), chance.flat()];
    const errors = coveredCells(view).map((cell) => Math.abs(ours.chance[cell] - theirs[cell]));
    expect(ours.exact).toBe(true);
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  }
});

it.skipIf(!boardsPath)("hints alone clear the boards of Simon Tatham's Mines", () => {
  for (const { rows, start, ...figures } of read(boardsPath)) {
    const game = gameOfRows(rows);
    expect(measure(game, game.layout)).toEqual(figures);
    dig(game, start);
    while (safeCells(game).length > 0) {
      const answer = hint(game);
      expect(answer.kind).toBe('safe');
      if (answer.steps.some(({ rule }) => rule !== 'one')) expectValid(game, answer);
      for (const cell of answer.steps.at(-1).safe) dig(game, cell);
    }
  }
});
