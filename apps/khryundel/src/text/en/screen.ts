import { countEn } from '@igroteka/ui-kit/language';
import type ru from '../ru/screen.ts';
import { splitSpan } from '../span.ts';

const LACKS = { satiety: 'food', energy: 'sleep', mood: 'company' };

function span(ms: number): string {
  const { count, unit } = splitSpan(ms);
  return count === 0 ? 'under a minute' : countEn(count, unit);
}

export default {
  name: 'Khryundel',
  stats: { satiety: 'Satiety', energy: 'Energy', mood: 'Mood' },
  stages: ['Piglet', 'Youngster', 'Grown-up'],
  age: span,
  aged: (ms) => (splitSpan(ms).count === 0 ? 'just born' : `${span(ms)} old`),
  doing: {
    idle: 'content',
    satiety: 'hungry',
    energy: 'tired',
    mood: 'sad',
    eating: 'eating',
    listening: 'listening',
    sleeping: 'asleep',
    dead: 'on a cloud',
    holiday: 'on holiday',
  },
  feed: 'Feed',
  talk: 'Talk',
  endTalk: 'Finish',
  lightOn: 'Light on',
  endHoliday: 'End holiday',
  lamp: { lit: 'Put out the lamp', out: 'Light the lamp' },
  pace: 'Pace',
  paces: { normal: 'Normal', fast: 'Fast' },
  paceCaptions: { normal: 'Fast is a whole life in 3 minutes', fast: 'A trial pig. Yours is safe in Normal' },
  tips: [
    'Tap him, then say or type “dance”.',
    'When he gets hungry, feed him or plug in a charger.',
    'Alone, he sleeps. Press the bell, and he will call you.',
  ],
  framedLastTip: 'Alone, he sleeps, and wakes when you are back.',
  nextTip: 'Next',
  lastTip: 'Got it',
  menu: {
    help: 'How to play', senses: 'His senses', life: 'Holiday and album',
  },
  restart: {
    title: 'Start again?',
    question: 'This Khryundel will stay only in the album, and you will get a new one.',
    yes: 'Yes, start again',
  },
  says: {
    born: 'Oink! I’m Khryundel. Let’s be friends!',
    grew: 'Look how I’ve grown!',
    meal: 'Yum-yum!',
    sated: 'Thanks, that was tasty!',
    listening: 'I’m all ears!',
    cheered: 'You’re such fun!',
    bedtime: 'It’s dark… Time for bed.',
    woke: 'Oink! Here I am!',
    dozed: 'Nobody was here, so I dozed off…',
    packed: 'I’m on holiday. Time stands still!',
    full: 'Thanks, I’m full!',
    busy: 'Wait, I’m eating!',
    asleep: 'Hr-r-r… phew…',
    holiday: 'End my holiday first.',
    dead: 'A new game brings a new friend.',
    died: 'Khryundel is an angel now',
    satiety: 'My tummy is rumbling…',
    energy: 'So sleepy… Put out the lamp.',
    mood: 'I’m sad… Talk to me.',
  },
  friends: (ms) => `You were friends for ${span(ms)}.`,
  lacked: (cause) => `He needed more ${cause.map((stat) => LACKS[stat]).join(' and ')}.`,
  welcome: {
    brief: 'Oink! I was waiting for you!',
    holiday: 'You were gone so long that I took a holiday.',
    away: (ms) => `You were gone for ${span(ms)}.`,
    dreams: [
      'I slept and dreamt of a mountain of apples!',
      'I slept and dreamt that I could fly!',
      'I slept and dreamt of a warm puddle!',
      'I slept and dreamt that I chased off a wolf!',
      'I slept and dreamt of an acorn as big as a house!',
      'I slept and dreamt that I danced with a butterfly!',
      'I slept and dreamt that we went for a walk!',
    ],
    slept: 'had a sleep',
    grew: 'grew',
    satiety: 'got hungry',
    energy: 'stayed tired',
    mood: 'missed you',
    did: (deeds) => `I ${deeds}!`,
  },
  calls: {
    satiety: 'I’m hungry! Feed me.',
    energy: 'I’m worn out and I miss you.',
    mood: 'I miss you! Come and talk to me.',
    death: 'Khryundel is an angel now.',
  },
  bell: {
    default: 'Allow notifications',
    granted: 'Test notifications',
    unable: 'Notifications are unavailable',
    reason: 'Allow notifications, and I’ll call when I’m hungry or miss you.',
    sample: 'Oink! This is how I’ll call you.',
    instead: 'No notifications: I’ll call with the tab’s icon and title.',
    framed: 'He cannot notify you from here.',
  },
} satisfies typeof ru;
