import type ru from '../ru/share.ts';

export default {
  noBoardYet: 'The board is laid at the first move. Make it, and the board can be shared.',
  givesAway: 'A link or a file gives the answer away, so the game in progress becomes unranked.',
  anyway: 'Share anyway',
  board: 'Link to this board',
  replay: 'Link to the replay',
  copy: 'Copy',
  send: 'Send',
  note: 'The link itself holds everything: nothing is sent to a server.',
} satisfies typeof ru;
