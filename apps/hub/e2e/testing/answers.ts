// How to win a saved deal, worked out with none of the games' code.

/** A layout is base64url with one bit for each cell, the lowest first. */
export function minesOf({ width, height, layout }) {
  return Array.from({ length: width * height }, (_, cell) => {
    const sixBits = Buffer.from(`AAA${layout[Math.floor(cell / 6)]}`, 'base64url')[2];
    return Boolean((sixBits >> (cell % 6)) & 1);
  });
}

/** Where the tile that each key moves lies, from the gap. */
const PULLS = {
  ArrowUp: 3, ArrowDown: -3, ArrowLeft: 1, ArrowRight: -1,
};

/** A breadth-first search of a 3x3 board. */
export function keysToSolve({ tiles }) {
  const ways = new Map([[tiles.join(''), []]]);
  for (const [board, keys] of ways) {
    if (board === '123456780') return keys;
    const gap = board.indexOf('0');
    for (const [key, pull] of Object.entries(PULLS)) {
      const tile = board[gap + pull];
      if (!tile || Math.abs(((gap + pull) % 3) - (gap % 3)) > 1) continue;
      const next = [...board].with(gap, tile).with(gap + pull, '0').join('');
      if (!ways.has(next)) ways.set(next, [...keys, key]);
    }
  }
  throw new Error(`${tiles} cannot be solved.`);
}
