import { formatNumber } from '@igroteka/ui-kit/language/format';
import type { PuzzleError } from '../../formats/puzzle.ts';
import { GAP } from '../../rules/board.ts';

export default function explain(error: PuzzleError): string {
  const name = (tile: number): string => (tile === GAP ? 'the gap' : `tile ${tile}`);
  switch (error.cause) {
    case 'empty': return 'There is no board here.';
    case 'unknown-tile': return `Row ${error.row} has “${error.found}” in cell ${error.column}, where a tile’s number should be.`;
    case 'ragged': return `The rows differ in length: row ${error.row} has ${error.length}, and needs ${error.expected}.`;
    case 'not-square': return `The board is not square: it is ${error.rows} by ${error.columns}.`;
    case 'tile-count': return `A board has 9, 16, 25, 36, 49 or 64 cells, and this has ${error.count}.`;
    case 'size': return `A board is from 3 × 3 to 8 × 8, and this is ${error.size} × ${error.size}.`;
    case 'repeated': return `Row ${error.row} repeats ${name(error.tile)}, and ${name(error.missing)} is missing.`;
    case 'out-of-range': return `Tile ${error.tile} in row ${error.row} does not belong, and ${name(error.missing)} is missing.`;
    case 'missing': return `The board is missing ${name(error.missing)}.`;
    case 'stated-size': return `The size is given as ${error.stated} × ${error.stated}, but the board is ${error.size} × ${error.size}.`;
    case 'seed': return 'This is a seed of Simon Tatham’s Fifteen, and holds no tiles. Copy the game ID instead: it looks like “4x4:14,4,5,…”.';
    case 'other-link': return 'This is a link to another program or site, and holds no board that this game reads. Copy the tiles as text.';
    case 'too-wordy': return `The text is too long: the limit is ${formatNumber(error.most)} tiles, moves and words.`;
    case 'too-long': return `There are too many moves: the limit is ${formatNumber(error.most)}.`;
    case 'unsolvable': return error.twin
      ? 'This position is unsolvable here, where the gap ends last, but it fits the goal with the gap first. Its twin is the same puzzle, turned half round and renumbered.'
      : 'This position is unsolvable. Swap any two tiles to mend it.';
    case 'solved': return 'This board is already solved.';
    case 'unknown-move': return `Move ${error.move} is “${error.found}”, and should be U, D, L or R.`;
    case 'bad-count': return `Move ${error.move} is “${error.found}”, but a move slides 1 to 7 tiles.`;
    case 'impossible-move': return `Move ${error.move} (${error.found}) is impossible: there is no tile on that side. A letter is the way that the tile goes.`;
    case 'past-goal': return `The board is solved after move ${error.move}, but the moves go on.`;
  }
}
