import type ru from '../ru/more.ts';

export default {
  backup: {
    about: 'One file holds the current game, the settings and all your history. It carries you to another device, or from an embedded game to its own site.',
    save: 'Save to a file',
    load: 'Load from a file',
    title: 'Restore this backup?',
    question: 'The current game, and all that you have set or loaded, will be replaced by what is in the file. Its history is added to yours.',
    yes: 'Yes, restore',
    done: 'The backup is restored.',
    notKept: 'The backup is open, but the browser would not store it: it will be gone when you close the page. Keep the file.',
    checking: 'Checking the backup',
    restoring: 'Restoring',
    tooBigToSave: 'The backup does not fit in a file: it is over 500 MB.',
    empty: 'This backup holds nothing.',
    unchanged: 'Nothing has changed.',
    'too-big': 'The file is over 500 MB, and the game makes no backup that large.',
    unreadable: 'The file could not be read.',
    'not-a-backup': 'This file is not an Igroteka backup.',
    'cut-off': 'The backup file is cut short or garbled.',
    newer: 'The backup is from a newer version of the game.',
    otherGame: (game) => `This is a backup of another game: ${game}.`,
    damaged: (part) => `The part “${part}” of the backup is damaged.`,
  },
  brand: {
    accent: 'It must be a colour such as #rrggbb; in an address, leave out the #.',
    background: 'It must be a colour such as #rrggbb, or transparent; in an address, leave out the #.',
  },
} satisfies typeof ru;
