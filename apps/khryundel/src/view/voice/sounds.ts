// Everything that is heard in his room. Lengths match the beats of the motions that cue them.

import {
  melody, mix, noise, note, tone,
} from '@igroteka/game-core/audio/synth';
import { utter } from './throat.ts';

const LOUD = 0.6;
const SOFT = 0.4;
const HUSHED = 0.25;

/** Mouth shut: the sound leaves through the snout. */
const NASAL = [[340, 420, 330], [1050, 1200, 1000], [2100], [3200]];

const grunt = (seconds: number, hz: number) => utter({
  seconds,
  pitch: [hz * 0.8, hz * 1.15, hz, hz * 0.6],
  formants: NASAL,
  jitter: 0.2,
  growl: 0.35,
  breath: 0.35,
});

/** Air drawn in past the flapping soft palate: the "khr" that starts an oink. */
const snort = (seconds: number, hz = 62) => utter({
  seconds,
  pitch: [hz * 0.8, hz, hz * 1.2],
  formants: [[480, 560], [1250, 1500], [2500], [3600]],
  loudness: [0.2, 0.8, 1, 0.3],
  jitter: 0.18,
  breath: 0.7,
});

const oink = (seconds: number, hz: number) => mix([
  { sound: snort(0.1), gain: 0.7 },
  {
    at: 0.06,
    sound: utter({
      seconds,
      pitch: [hz * 0.6, hz, hz * 1.25, hz * 1.1, hz * 0.55],
      formants: [[520, 640, 480, 360], [950, 1200, 1900, 2050], [2500, 2800], [3600]],
      jitter: 0.07,
      growl: 0.5,
      breath: 0.3,
    }),
  },
], LOUD);

const puff = (seconds: number, from: number, to: number, loudness?: number[]) => utter({
  seconds,
  loudness,
  pitch: [900],
  formants: [[from, to], [from * 1.9, to * 1.9], [4200]],
  jitter: 0.4,
  breath: 1,
});

const smack = (at: number, hz: number) => [
  { at, sound: noise({ cutoffHz: 3000 + hz, seconds: 0.035 }), gain: 0.7 },
  { at: at + 0.01, sound: tone({ hz: hz * 6, toHz: hz * 12, seconds: 0.04 }), gain: 0.3 },
  { at: at + 0.05, sound: grunt(0.13, hz), gain: 0.8 },
];

const single = (sound: Float32Array, peak: number) => mix([{ sound }], peak);

export const sounds = {
  grunt: () => single(grunt(0.24, 82), LOUD),
  syllable: () => single(grunt(0.12, 150), HUSHED),
  oink: () => oink(0.24, 210),
  oinkOink: () => mix([{ sound: oink(0.15, 200) }, { sound: oink(0.2, 240), at: 0.26 }], LOUD),
  purr: () => mix([96, 88, 76].map((hz, index) => ({
    sound: grunt(0.11 + index * 0.03, hz), at: index * 0.16,
  })), SOFT),
  nope: () => mix([{ sound: grunt(0.14, 165) }, { sound: grunt(0.22, 112), at: 0.22 }], LOUD),
  grumble: () => mix([
    { sound: snort(0.16, 48) },
    { sound: grunt(0.5, 58), at: 0.18, gain: 0.8 },
  ], SOFT),
  hum: () => mix([150, 188, 168, 224].map((hz, index) => ({
    sound: grunt(0.17, hz), at: 0.12 + index * 0.29,
  })), SOFT),
  squeal: () => mix([
    { sound: snort(0.07), gain: 0.5 },
    {
      at: 0.04,
      sound: utter({
        seconds: 0.46,
        pitch: [430, 900, 1180, 1120, 1240, 1080, 720],
        formants: [[700, 1150, 1000], [1500, 2400, 2200], [3400], [4500]],
        jitter: 0.05,
        growl: 0.3,
        breath: 0.3,
      }),
    },
  ], SOFT),
  whine: () => mix([560, 480].map((hz, index) => ({
    at: index * 0.36,
    sound: utter({
      seconds: 0.28 + index * 0.2,
      pitch: [hz * 0.8, hz * 1.15, hz, hz * 0.92, hz * 0.65],
      formants: [[600, 500], [1900, 1500], [2900]],
      jitter: 0.03,
      growl: 0.2,
    }),
  })), HUSHED),
  yawn: () => mix([
    {
      sound: utter({
        seconds: 0.85,
        pitch: [210, 360, 400, 330, 220, 130, 70],
        formants: [[420, 880, 820, 380], [1300, 1500, 1200, 800], [2700], [3700]],
        loudness: [0.1, 0.7, 1, 0.8, 0.5, 0.1],
        jitter: 0.04,
        growl: 0.25,
        breath: 0.4,
      }),
    },
    { sound: grunt(0.12, 70), at: 0.9, gain: 0.5 },
  ], SOFT),
  stretch: () => single(utter({
    seconds: 0.72,
    pitch: [70, 120, 260, 420, 480, 300],
    formants: [[350, 420, 760], [1100, 1900, 1500], [2600]],
    loudness: [0.4, 0.7, 0.9, 1, 0],
    jitter: 0.06,
    growl: 0.4,
  }), SOFT),
  snore: () => mix([
    {
      sound: utter({
        seconds: 0.95,
        pitch: [24, 32, 38, 30],
        formants: [[260, 380], [820, 1100], [2200]],
        loudness: [0, 0.5, 0.9, 1, 0],
        breath: 0.5,
      }),
    },
    { sound: puff(0.8, 1300, 700, [0, 1, 0.6, 0]), at: 1.08, gain: 0.16 },
    {
      sound: tone({
        hz: 1350, toHz: 720, seconds: 0.8, overtones: [],
      }).map((sample, index) => sample * Math.min(1, index / 4000)),
      at: 1.1,
      gain: 0.3,
    },
  ], SOFT),
  sigh: () => mix([
    { sound: puff(0.75, 800, 450, [0, 1, 0.6, 0.3, 0]), gain: 0.7 },
    { sound: grunt(0.4, 120), at: 0.08, gain: 0.5 },
  ], HUSHED),
  sniff: () => mix([0, 1, 2].map((index) => ({
    sound: snort(0.085, 110 + index * 14), at: index * 0.17,
  })), HUSHED),
  sneeze: () => mix([
    { sound: puff(0.36, 700, 1200, [0, 0.5, 1, 0]), gain: 0.3 },
    { sound: puff(0.2, 2400, 1300, [1, 0.5, 0.2, 0]), at: 0.43 },
    { sound: oink(0.12, 340), at: 0.44 },
  ], LOUD),
  crunch: () => mix([0, 0.018, 0.045, 0.06, 0.09, 0.125].map((at, index) => ({
    at, sound: noise({ cutoffHz: 5200 - index * 600, seconds: 0.05 }), gain: 1 - index * 0.12,
  })), SOFT),
  munch: () => mix([...smack(0.1, 104), ...smack(0.33, 92), ...smack(0.56, 112)], SOFT),
  gulp: () => mix([
    { sound: tone({ hz: 340, toHz: 120, seconds: 0.11 }) },
    { sound: tone({ hz: 150, toHz: 420, seconds: 0.12 }), at: 0.12 },
    { sound: grunt(0.16, 90), at: 0.34, gain: 0.7 },
  ], SOFT),
  rumble: () => single(utter({
    seconds: 0.9,
    pitch: [26, 44, 22, 50, 34, 18],
    formants: [[200, 380, 220, 460, 260, 170], [520, 700, 480]],
    jitter: 0.35,
    breath: 0.05,
  }), SOFT),
  coo: () => single(utter({
    seconds: 0.6,
    pitch: [240, 330, 380, 350, 270],
    formants: NASAL,
    jitter: 0.03,
    growl: 0.15,
  }), SOFT),
  rumblePurr: () => single(utter({
    seconds: 1.1,
    pitch: [44, 58, 50, 62, 40],
    formants: NASAL,
    jitter: 0.12,
    growl: 0.5,
    breath: 0.3,
  }), SOFT),
  giggle: () => mix([420, 470, 440, 400, 430, 360].map((hz, index) => ({
    sound: oink(0.07, hz), at: index * 0.16, gain: 1 - index * 0.08,
  })), SOFT),
  chime: () => single(melody([10, 7, 3, 7, 15], 0.3), SOFT),
  bounce: () => single(tone({ hz: 260, toHz: 130, seconds: 0.14 }), LOUD),
  pop: () => single(tone({ hz: 380, toHz: 900, seconds: 0.09 }), SOFT),
  whoosh: () => single(puff(0.22, 600, 1800, [0, 1, 0.4, 0]), HUSHED),
  point: () => single(tone({ hz: note(7), seconds: 0.22 }), SOFT),
  bonus: () => single(melody([10, 14, 17], 0.06), SOFT),
  bonk: () => mix([
    { sound: tone({ hz: 520, toHz: 170, seconds: 0.1 }) },
    { sound: oink(0.14, 330), at: 0.08, gain: 0.7 },
  ], LOUD),
  thud: () => single(tone({ hz: 130, toHz: 70, seconds: 0.14 }), HUSHED),
  fanfare: () => single(melody([3, 7, 10, 15, 10, 15], 0.11), SOFT),
  dig: () => mix([0, 1, 2, 3].map((index) => ({
    sound: noise({ cutoffHz: 900 + 300 * (index % 2), seconds: 0.12 }), at: index * 0.2,
  })), SOFT),
  tune: () => mix([10, 14, 17, 14, 15, 12, 10].map((semitone, index) => ({
    sound: tone({ hz: note(semitone), seconds: 0.45, overtones: [0, 0.3] }), at: index * 0.26,
  })), SOFT),
  drum: () => mix([
    { sound: tone({ hz: 190, toHz: 110, seconds: 0.16 }) },
    { sound: noise({ cutoffHz: 3600, seconds: 0.1 }), gain: 0.6 },
  ], SOFT),
  blow: () => single(puff(0.9, 900, 600, [0, 1, 0.8, 0.5, 0]), HUSHED),
  click: () => mix([
    { sound: noise({ cutoffHz: 4000, seconds: 0.02 }) },
    { sound: tone({ hz: 900, toHz: 600, seconds: 0.04 }), at: 0.06 },
  ], HUSHED),
};

export type SoundName = keyof typeof sounds;
