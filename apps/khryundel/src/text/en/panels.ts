import type ru from '../ru/panels.ts';
import { finding } from '../finding.ts';

export default {
  help: {
    goal: 'Look after his satiety, energy and mood. If two of them fall to zero, Khryundel becomes an angel. He does one thing at a time.',
    rules: [
      ['Food', 'Bring him an apple, a carrot or an acorn, press “Feed”, or plug in a charger.'],
      ['Play', 'Stroke him, throw the ball, or catch apples with him. Each day he digs up something new.'],
      ['Talk', 'Tap him, then say, type or pick a phrase. He knows riddles, jokes, tales and a song.'],
      ['Sleep', 'Pull the lamp’s cord, or leave the tab. Asleep, he regains energy and hardly gets hungry.'],
      ['Time', 'He lives on while the browser is closed: fed and happy, he lasts four days. Before a longer trip, send him on holiday from the menu.'],
      ['Fast pace', 'It is in the menu. This is another, trial pig, whose whole life takes 3 minutes. Time runs on for yours meanwhile.'],
    ],
    keys: [['Tab', 'picks the pig, the lamp or a button,'], ['Enter', 'presses it, and'], ['Esc', 'in the text field ends a talk.']],
  },
  verdicts: {
    yes: 'works', no: 'does not work', maybe: 'unknown', ask: 'off', off: 'off',
  },
  senses: {
    charger: {
      title: 'Charger',
      works: finding('yes', 'Plug in the charger, and he eats.'),
      unknown: finding('maybe', 'There is no battery, or it is full. Try pulling the charger and plugging it in again, or press “Feed”.'),
      missing: finding('no', 'This browser does not report the charger. Press “Feed”.'),
    },
    light: {
      title: 'Light',
      works: finding('yes', 'Three seconds of darkness, and he falls asleep.'),
      refused: finding('no', 'The light sensor is not allowed. Pull the lamp’s cord.'),
      missing: finding('no', 'There is no light sensor, as in nearly all browsers. Pull the lamp’s cord.'),
    },
    voice: {
      title: 'Voice',
      checking: finding('maybe', 'Checking…'),
      device: finding('yes', 'Speech is recognised on this device. The microphone is on only while he listens.'),
      off: finding('off', 'The microphone is off. You can type phrases, or pick them.'),
      vendor: finding('yes', 'The browser’s own service recognises speech. The microphone is on only while he listens. You can also type.'),
      missing: finding('no', 'This browser cannot recognise speech. Press “Talk” and type a phrase.'),
      refused: finding('no', 'The microphone is not allowed. Allow it in the site’s settings, or type.'),
      'no-microphone': finding('no', 'No microphone was found. Connect one, or type.'),
      offline: finding('no', 'The browser could not reach its recognition service. Type for now.'),
      broken: finding('no', 'Speech recognition failed. Type for now.'),
    },
    microphone: 'Allow the microphone',
    microphoneNote: 'Your voice may go over the internet to the browser’s maker. A grown-up should decide.',
    echo: 'Repeat phrases in a squeaky voice',
    noVoice: 'No English voice was found on this device.',
    calls: {
      title: 'Notifications',
      tab: finding('yes', 'He calls when a meter falls to 10%, if the tab is open. Only an app installed from Chrome or Edge can call once it is closed.'),
      phone: finding('maybe', 'Phones put tabs to sleep, so he may not get through. On Android, it helps to install the game from Chrome.'),
      background: finding('yes', 'He calls even with the game closed, but may be half a day late or more: the browser decides when to wake him.'),
      default: finding('ask', 'Allow them, and he will try to call when he is hungry or misses you. For now he has only an open tab’s icon and title.'),
      denied: finding('no', 'They are blocked in the site’s settings. He has only an open tab’s icon and title.'),
      missing: finding('no', 'This browser has none. He has only an open tab’s icon and title.'),
      framed: finding('no', 'He cannot call from another site’s page, so after 12 hours alone he goes on holiday. His own tab may hold another pig: a backup from the menu carries this one over.'),
    },
  },
  life: {
    name: 'Name',
    named: 'Done',
    trialHolidayNote: 'For the trial pig only. Yours takes his holiday in Normal.',
    holiday: 'Holiday',
    holidayNote: 'He does not get hungry, sad or older until you bring him back.',
  },
} satisfies typeof ru;
