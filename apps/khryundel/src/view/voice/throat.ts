// A pig's throat, as a source and a filter. The folds clap shut unevenly, each clap lets some
// breath through, and the long snout rings at its formants. The unevenness is what makes it an
// animal: with even pulses the same filter is a door buzzer.

import { createRandom } from '@igroteka/game-core/random';
import { SAMPLE_RATE, mix, render } from '@igroteka/game-core/audio/synth';

/** Values spread evenly over the length of a call, and joined by straight lines. */
type Curve = readonly number[];

export interface VoiceCall {
  seconds: number;
  /** Pulses a second. */
  pitch: Curve;
  /** The resonances of the snout in hertz, lowest first. */
  formants: readonly Curve[];
  loudness?: Curve;
  /** How much each pulse strays in length and strength, as a share. */
  jitter?: number;
  /** How much weaker every second pulse is, which adds a growl an octave down. */
  growl?: number;
  /** From 0, all voice, to 1, all breath. */
  breath?: number;
}

const OPEN_SHARE = 0.55;
const FADE_SECONDS = 0.008;
const DRIVE = 2;
const FORMANT_GAINS = [1, 0.85, 0.5, 0.25];

function along(curve: Curve, share: number): number {
  const place = share * (curve.length - 1);
  const index = Math.floor(place);
  return curve[index] + ((curve.at(index + 1) ?? curve[index]) - curve[index]) * (place - index);
}

/** A two-pole band-pass whose peak has a gain of about 1 wherever it is tuned. */
function createResonator() {
  let [last, beforeLast] = [0, 0];
  return (input: number, hz: number): number => {
    const bandwidth = 70 + hz * 0.09;
    const decay = Math.exp((-Math.PI * bandwidth) / SAMPLE_RATE);
    const next = input + 2 * decay * Math.cos((2 * Math.PI * hz) / SAMPLE_RATE) * last
      - decay * decay * beforeLast;
    const output = (next - beforeLast) * (1 - decay);
    [last, beforeLast] = [next, last];
    return output;
  };
}

/** The change of airflow over one cycle: a slow swell, a sharp closing, then rest. */
function pulse(phase: number): number {
  const open = phase / OPEN_SHARE;
  return open < 1 ? open * (2 - 3 * open) : 0;
}

export function utter({
  seconds, pitch, formants, loudness = [0.5, 1, 0.9, 0.6, 0], jitter = 0.1, growl = 0, breath = 0.2,
}: VoiceCall): Float32Array {
  const random = createRandom(pitch.join());
  const noise = () => random.next() * 2 - 1;
  const resonators = formants.map(createResonator);
  let [phase, cycle, pitchFactor, strength, previous] = [0, 0, 1, 1, 0];

  const sound = render(seconds, (time) => {
    const share = time / seconds;
    const hz = along(pitch, share);
    phase += (hz * pitchFactor) / SAMPLE_RATE;
    if (phase >= 1) {
      phase -= 1;
      cycle += 1;
      pitchFactor = 1 + jitter * noise();
      strength = (1 + 2 * jitter * noise()) * (1 - growl * (cycle % 2));
    }
    // Lips and nostrils radiate the change in pressure, which favours the highs.
    const flow = pulse(phase) * strength;
    const voice = (flow - 0.8 * previous) * Math.sqrt(400 / hz);
    previous = flow;
    const air = noise() * (0.12 + Math.abs(flow));
    const source = voice * (1 - breath) + air * breath * 0.6;
    const filtered = resonators.reduce((sum, ring, index) => (
      sum + ring(source, along(formants[index], share)) * FORMANT_GAINS[index] * (-1) ** index
    ), 0);
    const fade = Math.min(1, time / FADE_SECONDS, (seconds - time) / FADE_SECONDS);
    return filtered * along(loudness, share) * fade;
  });
  // Rounding off the tallest pulses gives a grunt body on a small loudspeaker.
  return mix([{ sound }], DRIVE).map(Math.tanh);
}
