// A player who knows only what the lessons say, and shares no code with the game. Moves are the
// cells that the gap goes to.

/** The gap's shortest walk that brings `tile` (0 for the gap) to `target`, round `locked`. */
export function carry(board: number[], tile: number, target: number, locked: number[]): number[] {
  const size = Math.sqrt(board.length);
  const queue = [{ at: board.indexOf(tile), gap: board.indexOf(0), walk: [] }];
  const seen = new Set();
  for (const { at, gap, walk } of queue) {
    if ((tile ? at : gap) === target) return walk;
    const sideways = [gap - 1, gap + 1].filter((cell) => (
      Math.floor(cell / size) === Math.floor(gap / size)
    ));
    for (const cell of [gap - size, gap + size, ...sideways]) {
      const next = { at: cell === at ? gap : at, gap: cell, walk: [...walk, cell] };
      const key = `${next.at} ${cell}`;
      if (cell in board && !locked.includes(board[cell]) && !seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
  throw new Error(`The lessons give no way to bring ${tile} to ${target} on ${board}`);
}

/** «Ряд, потом столбец; две последние плитки — парой.» */
function order(size: number): number[][] {
  const tile = (row, column) => row * size + column + 1;
  const line = (from, at) => [
    ...[...Array(size - 2).keys()].slice(from).map((place) => [at(place)]),
    [at(size - 2), at(size - 1)],
  ];
  return [...Array(size - 2).keys()].flatMap((layer) => [
    ...line(layer, (column) => tile(layer, column)), ...line(layer + 1, (row) => tile(row, layer)),
  ]);
}

/** The moves that place the next tile or pair, or turn the last corner. */
export function nextStage(start: number[]): number[] {
  const board = [...start];
  const size = Math.sqrt(board.length);
  const moves = [];
  const walk = (cells) => cells.forEach((cell) => {
    [board[board.indexOf(0)], board[cell]] = [board[cell], 0];
    moves.push(cell);
  });
  const isHome = (tile) => board[tile - 1] === tile;
  const stages = order(size);
  const open = stages.findIndex((tiles) => !tiles.every(isHome));
  if (open < 0) {
    const end = board.length - 1;
    const ring = [end, end - 1, end - 1 - size, end - size];
    while (!board.every((tile) => !tile || isHome(tile))) {
      walk([ring[(ring.indexOf(board.indexOf(0)) + 1) % 4]]);
    }
    return moves;
  }

  const rowsDone = Math.floor(board.findIndex((_, cell) => !isHome(cell + 1)) / size);
  const placed = [
    ...stages.slice(0, open).flat(), ...board.slice(0, Math.min(rowsDone, size - 2) * size),
  ];
  const bring = (tile, cell, ...held) => walk(carry(board, tile, cell, [...placed, ...held]));
  const [first, last] = stages[open];
  if (!last) {
    bring(first, first - 1);
    return moves;
  }
  const [near, corner, away] = [first - 1, last - 1, last - first === 1 ? size : 1];
  bring(last, near);
  if (board[corner] === first || (board[corner] === 0 && board[corner + away] === first)) {
    bring(first, corner + 2 * away);
    bring(last, near, first);
  }
  bring(first, near + away, last);
  bring(0, corner, first, last);
  walk([near, near + away]);
  return moves;
}
