import type ru from '../ru/open.ts';

export default {
  field: 'Text or a link',
  file: 'Choose a file',
  drop: 'You can also drop a file anywhere on the page.',
  empty: 'There is nothing here. Paste some text or choose a file.',
  tooBig: 'This is over 8 MB: no board or recording is that big.',
  unreadable: 'The file could not be read.',
  bareLink: 'This link holds neither a board nor a replay. It may be cut off.',
} satisfies typeof ru;
