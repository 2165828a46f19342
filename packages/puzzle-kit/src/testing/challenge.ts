// The longest link that a challenge on a board can have in practice.
import { formatChallenge } from '../model/challenge-link.ts';
import { AIDS, CURVE_POINTS, CURVE_TOP } from '../model/challenge-run.ts';

const ADDRESS = 'https://a-rather-long-user-name.github.io/a-rather-long-repository-name/games/minesweeper/index.html';

export const longestLink = (board) => `${ADDRESS}#challenge=${formatChallenge('game', {
  kind: 'challenge',
  board,
  round: 31 ** 6 - 1,
  match: { id: 31 ** 6 - 1, side: 1, wins: [99, 99, 99, 99] },
  name: '𠮷'.repeat(24),
  daily: '2099-12-31',
  run: {
    ms: 36_000_000, moves: 99_999, percent: 100, aids: AIDS,
  },
  curve: Array(CURVE_POINTS).fill(CURVE_TOP),
})}`;
