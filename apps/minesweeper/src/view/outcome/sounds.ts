import {
  melody, mix, noise, tone,
} from '@igroteka/game-core/audio/synth';

export const sounds = {
  /** A spade in soft ground. */
  open: () => mix([
    { sound: tone({ hz: 520, toHz: 300, seconds: 0.09 }) },
    { sound: noise({ cutoffHz: 1800, seconds: 0.06 }), gain: 0.5 },
  ], 0.4),
  /** A rustle, with drops running up the scale as the area spreads. */
  area: () => mix([
    { sound: noise({ cutoffHz: 1400, seconds: 0.3 }), gain: 0.5 },
    ...[392, 494, 587, 784].map((hz, index) => ({
      sound: tone({ hz, seconds: 0.16 }), at: index * 0.045,
    })),
  ], 0.45),
  flag: () => mix([
    { sound: noise({ cutoffHz: 5000, seconds: 0.03 }), gain: 0.5 },
    { sound: tone({ hz: 740, toHz: 1180, seconds: 0.12 }), at: 0.015 },
  ], 0.4),
  unflag: () => mix([{ sound: tone({ hz: 900, toHz: 560, seconds: 0.11 }) }], 0.3),
  win: () => melody([3, 7, 10, 15, 10, 15, 19]),
  /** One thump, and smaller ones as the other mines go off. */
  lose: () => mix([
    { sound: tone({ hz: 150, toHz: 42, seconds: 0.7 }) },
    { sound: noise({ cutoffHz: 700, seconds: 0.8 }), gain: 1.4 },
    ...[0.3, 0.52, 0.7].map((at, index) => ({
      sound: noise({ cutoffHz: 500 - 100 * index, seconds: 0.35 }), at, gain: 0.6 - 0.15 * index,
    })),
  ], 0.7),
};
