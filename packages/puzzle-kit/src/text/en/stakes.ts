import type ru from '../ru/stakes.ts';

export default {
  title: 'Open it, and lose the ranking?',
  game: 'This is the board of your unfinished game. If you open it, that game sets no record.',
  daily: 'This is today’s daily board, which you have not solved yet. If you open it here, it will not count, and your streak ends.',
  yes: 'Yes, open',
  replace: {
    title: 'Start another game?',
    question: 'The game in progress can be brought back only until your first move in the new one.',
    yes: 'Yes, start',
  },
} satisfies typeof ru;
