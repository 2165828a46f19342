import { MAX_FILES } from '../../model/batch.ts';
import type ru from '../ru/open.ts';

export default {
  field: 'Text or a link',
  file: 'Choose a file',
  drop: 'You can also drop a file anywhere on the page. Several make a table.',
  table: (count: number) => `Files: ${count}`,
  name: 'File',
  measuring: 'Reading the files…',
  progress: (done: number, total: number) => `${done} of ${total} read`,
  measured: 'Choose a row to open its game. These games never enter the records.',
  backToTable: 'Back to the table of files',
  errors: {
    empty: 'There is nothing here. Paste some text or choose a file.',
    tooBig: 'This is over 8 MB: no board or recording is that big.',
    tooMany: `That is too many files: at most ${MAX_FILES} open at once.`,
    unreadable: 'The file could not be read. If it is a folder, choose the files in it.',
    unknownFile: 'This file is of an unknown kind, or is damaged.',
    bareLink: 'This link holds neither a board nor a replay. It may be cut off.',
  },
} satisfies typeof ru;
