import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/lessons.ts';

const moves = (count: number): string => countEn(count, 'move');
const listed = (tiles: readonly number[]): string => new Intl.ListFormat('en-GB').format(tiles.map(String));

export default {
  par: 'Par',
  aboutTeaching: 'Your game step by step, for no record',
  done(made, par) {
    if (made === par) return 'Right on par!';
    return made < par ? 'Under par!' : `Done, ${moves(made - par)} over par.`;
  },
  method: {
    round: {
      title: 'Round a tile',
      tasks: [
        [
          'The aim is to put the tiles in order. A tile next to the gap slides into it with a tap, or with an arrow key.',
          'A tile can only move into the gap. To move 1 left, first take the gap to its left. Tap the tiles along the arrows.',
        ],
        ['Now 1 must go up. Go round it on either side, and stop above it. Par is how many moves that takes.'],
      ],
      rule: 'Watch the gap: it goes to where the tile must step next.',
    },
    carry: {
      title: 'Carrying a tile',
      tasks: [
        ['Start with tile 1, which belongs in the top left corner. Bring the gap in front of it, slide it in, and repeat.'],
        ['Tiles with a lock are home: go round them. When the way is diagonal, take the tile in a zigzag, which is shorter.'],
        ['Now on your own: put 2 to the right of 1. Leave 1 alone.'],
      ],
      rule: 'Every tile of a row goes in like this, but for the last two.',
    },
    row: {
      title: 'The end of a row',
      tasks: [
        [
          'Once 3 is home, 4 cannot get into the corner. So the last two tiles of a row go in as a pair.',
          'It takes three steps: 4 to where 3 belongs, then 3 just below it, then the gap to the corner, and both roll in.',
        ],
        ['Again, but find the way yourself: the last tile to its neighbour’s place, the neighbour below it, and roll both in.'],
        ['Now on your own, in the second row: 8 to where 7 belongs, then 7 below it. Take the gap to the row’s end and roll both in.'],
      ],
      rule: 'The last tile to its neighbour’s place, the neighbour below it, and both roll in.',
    },
    trap: {
      title: 'The corner trap',
      tasks: [
        [
          'Sometimes 4 is where 3 belongs, but 3 is stuck in the corner. It cannot get out without moving 4.',
          'So let 4 move: take 3 two cells down. Then put 4 back where 3 belongs, and end the row as usual.',
        ],
        ['Again, but find the way yourself: take the trapped tile away, put the last one back, line them up, and roll both in.'],
        ['Now on your own: 7 is trapped. Take it two cells down, put 8 back where 7 belongs, and end the row.'],
      ],
      rule: 'Take a trapped tile two cells from the corner, and start the pair again.',
    },
    column: {
      title: 'A column’s end',
      tasks: [
        [
          'After the top row comes the left column, from the top down. Its last two tiles go in as a pair too.',
          'It is the same trick on its side: 13 to where 9 belongs, then 9 to its right, then the gap to the corner, and both roll in.',
        ],
        ['There is a trap here too: 9 is stuck in the bottom corner. The way out is the same, but to the right.'],
        ['Now on your own: 13 to where 9 belongs, then 9 to its right. Take the gap to the bottom corner and roll both in.'],
      ],
      rule: 'The top row and the left column make a layer. Its tiles share a colour.',
    },
    'two-rows': {
      title: 'The last two rows',
      tasks: [
        [
          'The last two rows cannot be solved one by one. Solve them together, by columns from the left: 9 and 13, then 10 and 14.',
          'Each column is a pair that you know. Three tiles will be left in the corner: just turn them round in a circle.',
        ],
        ['Now on your own: put in 9 and 13 as a pair, then 10 and 14. Turn the last three tiles round in a circle.'],
      ],
      rule: 'The last two rows go by columns, and the corner is turned round.',
    },
    whole: {
      title: 'A whole board',
      tasks: [
        ['You know every trick. Solve the top row, then the left column. That leaves a 3×3 board: do the same with it.'],
        ['Now on your own. A row, then a column; the last two tiles as a pair. When one colour is done, go on to the next.'],
      ],
      rule: 'A 5×5 goes the same way: a row, a column, and a 4×4 is left.',
    },
  },
  parity: {
    title: 'No solution',
    introduction: [
      'Only 7 and 8 are swapped here, yet this board cannot be solved. Let’s see why.',
      'Read the tiles like a text. A pair in which the greater number comes first is an inversion. There is one here, tied by a thread.',
    ],
    sideways: {
      prompt: 'Slide a tile sideways, and see what becomes of the inversion.',
      wrong: 'That is a move down, which comes next. Slide 7 to the right.',
      right: 'A sideways move leaves the tiles in the same order. There is still one inversion.',
    },
    upright: {
      prompt: 'Now slide tile 6 down.',
      wrong: 'It has to be tile 6, just above the gap.',
      right: 'Tile 6 jumped over two others, and now there are 3 inversions. A move up or down changes their number by 2 or not at all.',
    },
    free: (total, left) => `Move as you like, and try to get an even number. Inversions: ${total}. Moves left: ${left}.`,
    alwaysOdd: 'The number of inversions is always odd, and a solved board has none. So there is no way to it from here.',
    evenSize: [
      'On a 4×4 board a tile jumps over three others, so odd turns to even. But the gap also moves to the next row.',
      'So add the rows below the gap to the inversions. If that sum is odd, it stays odd.',
    ],
    sum: (pairs, rows, left) => (
      `Move and check. Inversions and rows below the gap: ${pairs}\u00a0+\u00a0${rows}\u00a0=\u00a0${pairs + rows}. Moves left: ${left}.`
    ),
    rule: 'The sum is always odd, and it would have to be 0. Half of all boards are like this, but the game deals only those that can be solved.',
  },
  drill: {
    title: 'Stage drill',
    prompt: (tiles, made) => (
      `This position is from the game. Bring ${tiles.length > 1 ? 'tiles' : 'tile'} ${listed(tiles)} home, and keep what is solved. The game spent ${moves(made)} here.`
    ),
    before: (made) => `The game spent ${moves(made)}.`,
    toReview: 'To the review',
  },
} satisfies typeof ru;
