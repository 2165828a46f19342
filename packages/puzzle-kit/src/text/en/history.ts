import type ru from '../ru/history.ts';

export default {
  category: 'Board',
  place: '#',
  outcome: 'Result',
  time: 'Time',
  date: 'Date',
  replay: 'Replay',
  won: 'Won',
  unranked: 'Unranked',
  lost: 'Lost',
  gone: 'The replay of this game was not kept.',
} satisfies typeof ru;
