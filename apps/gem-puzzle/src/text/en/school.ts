import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/school.ts';

const countMoves = (count: number): string => countEn(count, 'move');
export const named = (tiles: readonly number[]): string => (
  `${tiles.length > 1 ? 'tiles' : 'tile'} ${new Intl.ListFormat('en-GB').format(tiles.map(String))}`
);

export default {
  teach: {
    title: 'Teach me',
    goals: {
      carry: ([tile]) => `Bring tile ${tile} into the frame.`,
      park: ([first, last]) => `Tiles ${first} and ${last} go in together: first bring ${last} into the frame.`,
      free: ([first]) => `Tile ${first} is stuck: take it to the frame.`,
      return: ([first, last]) => `Bring tile ${last} back into the frame, without moving ${first}.`,
      bring: ([first, last]) => `Now bring tile ${first} into the frame, without moving ${last}.`,
      spin: (tiles) => `Move ${named(tiles)} in a circle until they are in place.`,
    },
    clear: (tiles) => `Empty the framed square, without moving ${named(tiles)}.`,
    rollFirst: (tile) => `Slide tile ${tile} into the frame.`,
    rollSecond: (tile) => `Now just slide tile ${tile} into the frame.`,
    strayed: { wandered: 'Follow the arrows.', disturbed: 'A locked tile has moved.' },
    help: {
      none: 'Hint', goal: 'Show the way', path: 'Do it for me', autoplay: 'My turn',
    },
    target: (row, column) => `The frame is at row ${row}, column ${column}.`,
    path: (tiles) => `Slide in turn: ${tiles.join(', ')}.`,
    leave: 'Stop teaching',
  },
  lessons: {
    par: 'Target',
    aboutTeaching: 'Help at every step; sets\u00a0no\u00a0record',
    other: (tile) => `Try tile ${tile}: it has the arrow.`,
    next: (tiles) => `Now put ${named(tiles)} in place.`,
    done(made, par) {
      if (made === par) return `${countMoves(made)}: right on target!`;
      return made < par
        ? `${countMoves(made)}: you beat the target!`
        : `You did it yourself in ${countMoves(made)}, and it can be done in ${par}.`;
    },
    helped: 'Next time, try it without a hint.',
    play: (size) => `Play ${size}\u00a0×\u00a0${size}`,
    method: (hasMouse) => ({
      round: {
        title: 'First moves',
        tasks: [
          { asks: [`${hasMouse ? 'Click' : 'Tap'} tile 15.`], learnt: 'This is the goal: all the tiles in order.' },
          {
            asks: [
              'Pink tiles go along the top and the left: slide 13 back to them.',
              'After pink comes yellow: slide 14 back to the yellow tiles.',
              'Green comes last: slide 15 back to the green tiles.',
            ],
            learnt: 'A tile’s colour tells you where it goes, and when.',
          },
          {
            asks: [`${hasMouse ? 'Click' : 'Tap'} the tile with circle 1, then circle 2, and so on.`],
            learnt: hasMouse
              ? 'A tile goes where its arrow points, and the arrow keys move tiles too.'
              : 'An arrow shows where a tile will go.',
          },
          {
            asks: ['Tile 1 needs to go left: empty the square in the white frame for it.'],
            learnt: 'To move a tile, first make room for it.',
          },
          {
            asks: ['Now with no arrows: empty the framed square, without moving tile 1.'],
            learnt: '“Target” is how many moves are enough, but you may take more.',
          },
        ],
        summary: 'To move a tile, empty the next square on its way.',
      },
      carry: {
        title: 'Moving a tile',
        tasks: [
          { asks: ['Slide tile 1 into the corner.'], learnt: 'Every game starts with tile 1.' },
          {
            asks: ['Follow the arrows to bring tile 1 into the frame.'],
            learnt: 'Make room, slide the tile, and repeat until it is there.',
          },
          {
            asks: ['Now with no arrows: bring tile 1 into the frame.'],
            learnt: 'Tile 1 is in place, and never has to move again.',
          },
          {
            asks: ['Bring tile 2 into the frame, without moving the locked tile.'],
            learnt: 'A lock marks a tile to leave alone.',
          },
          { asks: ['On your own now: put tile 2 to the right of 1.'] },
        ],
        summary: 'All the tiles of a row go in like this, except the last two.',
      },
      row: {
        title: 'The end of a row',
        tasks: [
          { asks: ['Finish the row: slide tile 3 up.'], learnt: 'The last two tiles of a row go in one behind the other.' },
          {
            asks: ['Follow the arrows, and watch tiles 3 and 4.'],
            learnt: 'Tile 4 went into the corner, and 3 followed it.',
          },
          {
            asks: ['Tile 4 is in 3’s place on purpose: bring 3 into the frame below it.'],
            learnt: 'Once 3 is below 4, just empty the corner and slide both.',
          },
          {
            asks: ['Now the whole trick: first bring tile 4 into the frame.'],
            learnt: 'Tile 4 goes first, or 3 would block its way to the corner.',
          },
          {
            asks: ['Again, with no arrows: bring tile 4 into the frame.'],
            learnt: 'This finishes a row on a board of any size.',
          },
          { asks: ['On your own now: finish the top row, starting with tile 4.'] },
        ],
        summary: 'Put 4 next to the corner, 3 below it, empty the corner, slide both.',
      },
      trap: {
        title: 'The corner trap',
        tasks: [
          { asks: ['Slide tile 3 into the corner.'], learnt: 'This is the trap: 3 and 4 are the wrong way round.' },
          {
            asks: ['Take tile 3 to the frame, even if that moves 4.'],
            learnt: 'Tile 3 is far from the corner, and out of the way.',
          },
          {
            asks: ['Now bring tile 4 back into the frame.'],
            learnt: 'After the trap, you finish the row as usual.',
          },
          {
            asks: ['Now with no arrows: tile 3 is stuck, so take it to the frame.'],
            learnt: 'The trap costs only a few extra moves.',
          },
          { asks: ['On your own now: take tile 3 away from the corner, and finish the row.'] },
        ],
        summary: 'Take a stuck tile two squares away from the corner.',
      },
      column: {
        title: 'The end of a column',
        tasks: [
          { asks: ['Finish the column: slide tile 9 left.'], learnt: 'After the top row comes the left column.' },
          {
            asks: ['Tile 13 is in 9’s place on purpose: bring 9 into the frame beside it.'],
            learnt: 'It is the same trick as in a row, turned on its side.',
          },
          {
            asks: ['Now with no arrows: first bring tile 13 into the frame.'],
            learnt: 'The tile that belongs in the corner always goes first.',
          },
          {
            asks: ['There is a trap here too: take tile 9 to the frame.'],
            learnt: 'From the bottom corner, a stuck tile goes to the right.',
          },
          { asks: ['On your own now: finish the left column, starting with tile 13.'] },
        ],
        summary: 'The last two tiles of a column also go in together.',
      },
      'two-rows': {
        title: 'The last two rows',
        tasks: [
          { asks: ['Slide tile 10 left.'], learnt: 'Only three tiles are left, in the corner.' },
          {
            asks: ['Move the three green tiles in a circle until the board is solved.'],
            learnt: 'Either way round works: they always fall into place.',
          },
          {
            asks: ['10 and 14 go in together, like 9 and 13: first bring 14 into the frame.'],
            learnt: 'First the column, then the three tiles in the corner.',
          },
          {
            asks: ['Now two columns: first bring tile 13 into the frame.'],
            learnt: 'Solve the two bottom rows together, column by column.',
          },
          { asks: ['On your own now: solve the board, starting with tiles 9 and 13.'] },
        ],
        summary: 'Solve the two bottom rows by columns, from left to right.',
      },
      whole: {
        title: 'A whole board',
        tasks: [
          { asks: ['Finish the pink tiles: slide 9 left.'], learnt: 'Pink is done, and the rest is just a smaller board, 3\u00a0×\u00a03.' },
          {
            asks: ['Let’s solve a 3\u00a0×\u00a03: bring tile 1 into the frame.'],
            learnt: 'The order is always the same: top row, left column, the rest.',
          },
          { asks: ['On your own now: solve this board, starting with tile 1.'] },
          {
            asks: ['The top row is done: bring tile 5 into the frame.'],
            learnt: 'A big board needs no new tricks.',
          },
          { asks: ['On your own now: solve the whole board, starting with tile 1.'] },
        ],
        summary: 'A row, then a column, and the board is one size smaller.',
      },
    }),
    parity: {
      title: 'An impossible board',
      sideways: {
        asks: 'Tiles 7 and 8 are swapped here: slide 7 to the right.',
        learnt: 'Read row by row, 8 comes before 7. A thread joins each pair that is out of order.',
      },
      upright: {
        asks: 'Now slide tile 6 down.',
        learnt: 'Now both 8 and 7 come before 6. That is two more threads.',
      },
      free: (threads) => `Move as you like, and try to get rid of every thread: ${threads}\u00a0left.`,
      alwaysOdd: 'Threads come and go in twos, so one is always left.',
      large: {
        asks: 'On this big board 14 and 15 are swapped: slide 12 down.',
        learnt: 'On a 4\u00a0×\u00a04, also count the rows below the empty square: 4\u00a0threads\u00a0+ 1\u00a0row\u00a0=\u00a05.',
      },
      sum: (threads, rows) => (
        `Threads plus rows below the empty square: ${threads}\u00a0+\u00a0${rows}\u00a0=\u00a0${threads + rows}. Try to make this sum even.`
      ),
      sumIsOdd: 'The sum is always odd, but a solved board needs zero.',
      movesLeft: 'Moves left',
      summary: 'Such a board cannot be solved, but the game never gives you one.',
    },
    drill: {
      title: 'Practising a stage',
      prompt: (tiles, made) => `Put ${named(tiles)} in place: in the game this took ${countMoves(made)}.`,
      before: (made) => `In the game it took ${made}.`,
    },
  },
} satisfies typeof ru;
