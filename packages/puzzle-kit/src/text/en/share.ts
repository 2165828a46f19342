import type ru from '../ru/share.ts';

export default {
  title: 'Share',
  board: 'Link to this board',
  replay: 'Link to the replay',
  copy: 'Copy',
  send: 'Send',
  note: 'The link itself holds everything: nothing is sent to a server.',
} satisfies typeof ru;
