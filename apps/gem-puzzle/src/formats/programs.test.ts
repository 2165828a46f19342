import { expect, it } from 'vitest';
import { isSolvable } from '../rules/board.ts';
import { parseBoard, parseSeries } from './board.ts';
import { parsePuzzle } from './puzzle.ts';

const TILES = [4, 1, 3, 7, 2, 6, 0, 5, 8];
const ROWS = '4 1 3\n7 2 6\n0 5 8';
const NESTED = '[[4, 1, 3], [7, 2, 6], [0, 5, 8]]';
const FLAT = '4, 1, 3, 7, 2, 6, 0, 5, 8';
const BRACED = '{{4,1,3},{7,2,6},{0,5,8}}';

it.each([
  `board = Board(${NESTED})`,
  `start: (${FLAT});`,
  `Board(${NESTED})`,
  `int[][] tiles = ${BRACED};`,
  `int board[3][3] = ${BRACED}; // easy, 6 moves`,
  `std::vector<std::vector<int>> b${BRACED};`,
  `solver8.run(new int[]{${FLAT}}, 3);`,
  `let start: [u8; 9] = [${FLAT}];`,
  `s0 = np.array([${FLAT}], dtype=np.int8).reshape(3, 3)`,
  `np.array(${NESTED}).reshape(3,3)`,
  `Puzzle(3, [${FLAT}], blank=(2, 0))`,
  'val b = listOf(listOf(4, 1, 3), listOf(7, 2, 6), listOf(0, 5, 8))',
  'let d = vec![vec![4,1,3], vec![7,2,6], vec![0,5,8]];',
  'new int[][] { new int[] {4,1,3}, new int[] {7,2,6}, new int[] {0,5,8} }',
  "(setq start '(4 1 3 7 2 6 nil 5 8))",
  'A = [4 1 3; 7 2 6; 0 5 8];',
  "state = [['4','1','3'],['7','2','6'],[' ','5','8']]",
  'state = ((4, 1, 3), (7, 2, 6), (None, 5, 8))',
  'solve("413726058")',
  'start = Board([\r\n  [4, 1, 3],  # row 1\r\n  [7, 2, 6],  # row 2\r\n  [0, 5, 8],\r\n])\r\nprint(solve(start))',
  `goal = [[1, 2, 3], [4, 5, 6], [7, 8, 0]]\nstart = ${NESTED}`,
  `start = ${NESTED}\ngoal_state = [\n[1, 2, 3], [8, 0, 4], [7, 6, 5]]`,
  `astar([${FLAT}], [1, 2, 3, 4, 5, 6, 7, 8, 0])`,
  `{"size": 3, "start": [${FLAT}], "goal": [1,2,3,4,5,6,7,8,0]}`,
  'b = [\n  [4, 1, 3], /* top */\n  [7, 2, 6], /* middle */\n  [undefined, 5, 8],\n]',
  'start:\n  - [4, 1, 3]\n  - [7, 2, 6]\n  - [0, 5, 8]',
  'b = Board(["413", "726", "058"])',
  `solve_to_goal(${NESTED})`,
  `final Board b = new Board(new int[][] ${BRACED});`,
  `unsolved = Board(${NESTED})`,
  `start = ${NESTED}\nsteps = [(0, 1), (1, 0), (0, -1), (-1, 0)]`,
  '$ python3 driver.py bfs 4,1,3,7,2,6,0,5,8',
  'start: 4 1 3 7 2 6 0 5 8\ngoal: 1 2 3 4 5 6 7 8 0',
  `Initial state\n${ROWS}\n\nGoal state\n1 2 3\n4 5 6\n7 8 _`,
  `Цель:\r\n1 2 3\r\n4 5 6\r\n7 8 0\r\nНачало:\r\n${ROWS}`,
  `3\n${ROWS}\n\n1 2 3\n4 5 6\n7 8 0`,
  `Input:\n8\n-1\n${ROWS}\nOutput:\n6`,
  ...['9\n', '3 -1\n', '8\n-1\n', '3\r\n-1\r\n\r\n', '8 -1\n', '8\n8\n', '3,-1,\n', '9\n−1\n', 'Test 2\n8\n-1\n', '8 # tiles\n-1 # gap\n']
    .map((header) => header + ROWS),
  '8 -1 4 1 3 7 2 6 0 5 8',
  '8\n-1\n4 1 3 7 2 6 0 5 8',
  `# This puzzle is solvable\n3\n${ROWS}`,
  '# 3 by 3, 6 moves, 1 2 3\n3 #size\n4 1 3 # top\n# the middle\n7 2 6#x\n0 5 8\n# 1 2 3',
  `# Board: ${ROWS.replaceAll('\n', '/')}`,
  '4 1 3/7 2 6/0 5 8 https://example.com/fifteen',
])('reads the board in %j', (text) => {
  expect(parsePuzzle(text)).toEqual({ ok: true, value: { tiles: TILES, moves: [] } });
});

it('reads such a board from a link, and with its moves', () => {
  expect([`Board(${NESTED})`, '8 -1/4 1 3/7 2 6/0 5 8'].map((text) => parseBoard(text).value))
    .toEqual([TILES, TILES]);
  expect(parsePuzzle(`b = Board(${NESTED})\nmoves = ['D', 'D']`).value.moves).toEqual(['D', 'D']);
});

it.each([
  ['Board([[4, 1, 3], [7, o, 6], [0, 5, 8]])', { cause: 'unknown-tile', row: 2, found: 'o' }],
  ['Board([[4, 1, 3], [7, 6], [0, 5, 8]])', { cause: 'ragged', row: 2 }],
  ['8\n-1\n4 1 3\n7 2\n0 5 8', { cause: 'ragged', row: 2 }],
  ['3 -1\n4 1 3\n7 2 6\n0 5 5', { cause: 'repeated', row: 3 }],
  [`4 -1\n${ROWS}`, { cause: 'stated-size', stated: 4, size: 3 }],
  [`a = ${NESTED}\nb = [[8, 2, 0], [4, 6, 1], [3, 7, 5]]`, { cause: 'several', boards: 2 }],
  ['Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5', { cause: 'unsolvable', spiral: true }],
  [`8\n4\n${ROWS}`, { cause: 'other-goal', row: 2, column: 2 }],
  ['8\n0\n1 0 2\n3 4 5\n6 7 8', { cause: 'other-goal', twin: [1, 2, 3, 4, 5, 6, 7, 0, 8] }],
  ['# a comment\n3\n1 2 3\n0 8 4\n7 6 5', { cause: 'unsolvable', spiral: true }],
  ['Yesterday I read about it at https://example.com/fifteen and liked it', { cause: 'empty' }],
])('names the cause in %j', (text, error) => {
  expect(parsePuzzle(text)).toMatchObject({ ok: false, error });
});

it('takes no prompt of Python for the sign between a marathon’s boards', () => {
  expect(parseSeries(`>>> start = ${NESTED}\n>>> solve(start, 3)`)).toBeUndefined();
});

it.each([
  '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7',
  '1 2 3 4 5/16 17 18 19 6/15 24 0 20 7/14 23 22 21 8/13 12 11 10 9',
  '1 2 3 4 5 6/20 21 22 23 24 7/19 32 33 34 25 8/18 31 0 35 26 9/17 30 29 28 27 10/16 15 14 13 12 11',
])('mentions the spiral only for a board that can reach %s', (spiral) => {
  const canReach = !isSolvable(spiral.split(/[ /]/).map(Number));
  const unsolvable = canReach ? spiral : spiral.replace('1 2', '2 1');
  const { error } = parseBoard(unsolvable);
  expect([error.cause, error.spiral ?? false]).toEqual(['unsolvable', canReach]);
});
