import type ru from '../ru/screen.ts';

export default {
  time: 'Time',
  pause: 'Pause',
  resume: 'Resume',
  hint: 'Hint',
  restore: 'Bring game back',
  review: 'Review',
  school: 'School',
  daily: 'Daily puzzle',
  given: 'Given board',
  records: 'Records',
  statistics: 'Statistics',
  share: 'Share',
  open: 'Open',
  help: 'How to play',
  outOfRecords: 'Unranked',
  unranked: {
    help: 'An assisted game sets no record',
    shared: 'You shared the board, so the game sets no record',
    seen: 'You saw a review of this board, so the game sets no record',
    repeat: 'You know this daily board already, so this attempt sets no record',
    given: 'A game on a given board sets no record',
  },
  workerStuck: 'The calculation is held up. Check your connection.',
  workerFailed: 'The calculation broke off. Please try again.',
} satisfies typeof ru;
