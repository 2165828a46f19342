import type ru from '../ru/screen.ts';

export default {
  newGame: 'New game',
  menu: 'Menu',
  close: 'Close',
  cancel: 'Cancel',
  sound: 'Sound',
  volume: 'Volume',
  otherLanguage: { code: 'ru', short: 'RU', name: 'Русский' },
  theme: 'Theme',
  themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
  ownTab: 'Open in its own tab',
  retry: 'Try again',
  waiting: 'Loading…',
  loadFailed: 'A part of the game failed to load. Check your connection.',
  newVersion: 'A new version of the game is ready.',
  update: 'Update',
  storage: {
    damaged: 'A part of the save was damaged. It is set aside, and the rest is safe.',
    newer: 'The save is from a newer version of the game. It is left alone, so this game will not be saved.',
    full: 'The browser’s storage is full: you can play, but the game will not be saved.',
    unread: 'The browser could not read a part of the save. It is not erased.',
    blocked: 'The browser’s storage is blocked: you can play, but the game will not be saved.',
  },
  badParameter: (name, value, expected) => `The parameter ${name}=“${value}” cannot be used. ${expected}`,
  oneOf: (values) => `It takes: ${values.join(', ')}.`,
  saveName: 'It takes a name of at most 64 characters.',
} satisfies typeof ru;
