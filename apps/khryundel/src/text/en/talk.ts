import type ru from '../ru/talk.ts';
import repertoire from './repertoire.ts';
import replies from './replies.ts';

export default {
  field: 'A phrase for Khryundel',
  placeholder: 'Write to him…',
  send: 'Say it',
  phrases: 'Phrases to tap',
  hearing: 'hears',
  heard: 'heard',
  consent: {
    question: 'Want to talk out loud? Your voice may go over the internet to the browser’s maker. Ask a grown-up first.',
    yes: 'Turn on the microphone',
    no: 'No microphone',
  },
  dismissHelp: 'I understand',
  microphone: {
    off: 'The microphone is off',
    asking: 'Turning the microphone on…',
    open: 'The microphone is on: speak',
    missing: 'This browser cannot recognise speech',
    refused: 'The microphone is not allowed',
    'no-microphone': 'No microphone was found',
    offline: 'Speech recognition needs a network',
    broken: 'Speech recognition is not working',
  },
  script: { ...repertoire, replies },
} satisfies typeof ru;
