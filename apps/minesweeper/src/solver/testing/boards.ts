// Boards and views for tests and benchmarks. Nothing here uses the solver or the game's own grid.

import { createRandom, shuffled } from '@igroteka/game-core/random';

export function around({ width, height }, cell, reach = 1) {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const cells = [];
  for (let y = Math.max(row - reach, 0); y <= Math.min(row + reach, height - 1); y += 1) {
    for (let x = Math.max(column - reach, 0); x <= Math.min(column + reach, width - 1); x += 1) {
      if (x !== column || y !== row) cells.push(y * width + x);
    }
  }
  return cells;
}

export const indexes = (length) => Array.from({ length }, (_, index) => index);

export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** `#` is a covered cell, and a digit an open one. */
export function viewOf(rows, mines) {
  const cells = [...rows.join('')].map((sign) => (sign === '#' ? -1 : Number(sign)));
  return {
    width: rows[0].length, height: rows.length, mines, cells,
  };
}

/** A view with every cell covered, which also carries its layout. */
export function gameOf({ width, height }, layout) {
  const cells = new Array(width * height).fill(-1);
  return {
    width, height, mines: sum(layout), cells, layout,
  };
}

/** `*` is a mine. */
export function gameOfRows(rows) {
  const layout = [...rows.join('')].map((sign) => Number(sign === '*'));
  return gameOf({ width: rows[0].length, height: rows.length }, layout);
}

/** Opens a cell, and the whole area if it is empty. Returns the cells opened. */
export function dig(game, first) {
  if (game.layout[first]) throw new Error(`Dug the mine in cell ${first}`);
  const opened = new Set(game.cells[first] < 0 ? [first] : []);
  for (const cell of opened) {
    const nears = around(game, cell);
    game.cells[cell] = sum(nears.map((near) => game.layout[near]));
    if (game.cells[cell] > 0) continue;
    for (const near of nears) if (game.cells[near] < 0) opened.add(near);
  }
  return [...opened];
}

export const coveredCells = ({ cells }) => indexes(cells.length).filter((cell) => cells[cell] < 0);

export const safeCells = (game) => coveredCells(game).filter((cell) => !game.layout[cell]);

/** A uniformly random layout with an empty area at `start`. */
export function randomGame(field, start, seed) {
  const area = field.width * field.height;
  const kept = new Set([start, ...around(field, start)]);
  const layout = new Uint8Array(area);
  const free = shuffled(indexes(area).filter((cell) => !kept.has(cell)), createRandom(seed));
  for (const cell of free.slice(0, field.mines)) layout[cell] = 1;
  return gameOf(field, layout);
}

/** A random layout with up to `digs` safe cells dug at random: far more tangled than real play. */
export function scatteredGame(field, digs, seed) {
  const random = createRandom(seed);
  const order = shuffled(indexes(field.width * field.height), random);
  const game = gameOf(field, order.map((rank) => Number(rank < field.mines)));
  for (const cell of shuffled(safeCells(game), random).slice(1, digs + 1)) dig(game, cell);
  return game;
}

/**
 * How far the mine frequency of the worst row or column is from that of the whole field, as a share
 * of it. Cells within two of a board's first click are left out.
 */
export function unevenness(field, boards) {
  const { width, height } = field;
  const lines = indexes(height + width).map(() => ({ mines: 0, cells: 0 }));
  for (const { start, layout } of boards) {
    const near = new Set([start, ...around(field, start, 2)]);
    layout.forEach((mine, cell) => {
      if (near.has(cell)) return;
      for (const line of [lines[Math.floor(cell / width)], lines[height + (cell % width)]]) {
        line.mines += mine;
        line.cells += 1;
      }
    });
  }
  const mean = sum(lines.map(({ mines }) => mines)) / sum(lines.map(({ cells }) => cells));
  return Math.max(...lines.map(({ mines, cells }) => Math.abs(mines / cells / mean - 1)));
}

/** Safe cells open at every second row and column, so that the clues link up in all directions. */
export function latticeGame(field, seed) {
  const game = scatteredGame(field, 0, seed);
  for (const cell of safeCells(game)) {
    if ((cell % field.width) % 2 === 1 && Math.floor(cell / field.width) % 2 === 1) dig(game, cell);
  }
  return game;
}
