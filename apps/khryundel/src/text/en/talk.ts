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
  vendor: 'Microphone: the audio may go to the servers of your browser’s maker.',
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
