import {
  melody, mix, noise, note, tone,
} from '@igroteka/game-core/audio/synth';

/** A stone meeting wood. */
const knock = () => [
  { sound: tone({ hz: 420, toHz: 260, seconds: 0.07 }) },
  { sound: noise({ cutoffHz: 2400, seconds: 0.035 }), gain: 0.6 },
];

export const sounds = {
  slide: () => mix(knock(), 0.4),
  /** A tile that lands in its own cell rings as well. */
  home: () => mix([...knock(), { sound: tone({ hz: note(19), seconds: 0.18 }), gain: 0.3 }], 0.4),
  /** A board of a series is done. */
  next: () => melody([15, 22], 0.07),
  win: () => melody([3, 7, 10, 15, 19, 22], 0.09),
};
