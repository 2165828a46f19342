// Small building blocks for sounds made in code. A sound is mono samples from -1 to 1.
import { createRandom } from '../random.ts';

export const SAMPLE_RATE = 22_050;

const ATTACK_SECONDS = 0.004;

/** Calls `wave` for each sample, with its time in seconds. */
export function render(seconds: number, wave: (time: number) => number): Float32Array {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE))
    .map((_, index) => wave(index / SAMPLE_RATE));
}

/** Rises fast and dies away to exactly nothing, so that neither end clicks. */
const pluck = (time: number, seconds: number): number => Math.min(1, time / ATTACK_SECONDS)
  * Math.exp((-4 * time) / seconds) * (1 - time / seconds);

/** The pitch of a note, in semitones from the A above middle C. */
export const note = (semitones: number): number => 440 * 2 ** (semitones / 12);

/** A struck tone, gliding from `hz` to `toHz`. Overtones are loudnesses of its harmonics. */
export function tone({
  hz, toHz = hz, seconds, overtones = [0.25, 0.08],
}: { hz: number; toHz?: number; seconds: number; overtones?: number[] }): Float32Array {
  let phase = 0;
  return render(seconds, (time) => {
    phase += (2 * Math.PI * hz * (toHz / hz) ** (time / seconds)) / SAMPLE_RATE;
    const colour = overtones
      .reduce((sum, level, index) => sum + level * Math.sin((index + 2) * phase), 0);
    return (Math.sin(phase) + colour) * pluck(time, seconds);
  });
}

/** A burst of noise with nothing much above `cutoffHz`: a thud, a rustle or a click. */
export function noise({ cutoffHz, seconds }: { cutoffHz: number; seconds: number }): Float32Array {
  const random = createRandom(cutoffHz);
  const follow = 1 - Math.exp((-2 * Math.PI * cutoffHz) / SAMPLE_RATE);
  let once = 0;
  let twice = 0;
  return render(seconds, (time) => {
    once += follow * (random.next() * 2 - 1 - once);
    twice += follow * (once - twice);
    return (twice / Math.sqrt(follow)) * pluck(time, seconds);
  });
}

export interface Layer {
  sound: Float32Array;
  /** Seconds from the start. */
  at?: number;
  gain?: number;
}

/** Adds layers together, and scales the sum so that its loudest sample is `peak`. */
export function mix(layers: readonly Layer[], peak = 0.6): Float32Array {
  const offset = ({ at = 0 }: Layer): number => Math.round(at * SAMPLE_RATE);
  const ends = layers.map((layer) => offset(layer) + layer.sound.length);
  const sum = new Float32Array(Math.max(...ends));
  for (const layer of layers) {
    const start = offset(layer);
    layer.sound.forEach((sample, index) => {
      sum[start + index] += sample * (layer.gain ?? 1);
    });
  }
  const loudest = sum.reduce((most, sample) => Math.max(most, Math.abs(sample)), Number.EPSILON);
  return sum.map((sample) => (sample * peak) / loudest);
}

/** Bell notes, in semitones from A, one every `step` seconds; the last rings longer. */
export function melody(semitones: readonly number[], step = 0.1): Float32Array {
  return mix(semitones.map((semitone, index) => ({
    sound: tone({ hz: note(semitone), seconds: index === semitones.length - 1 ? 0.9 : 0.4 }),
    at: index * step,
  })));
}

const WAV_HEADER_BYTES = 44;

/** Samples as a mono 16-bit WAV file. */
export function encodeWav(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(WAV_HEADER_BYTES + samples.length * 2);
  const view = new DataView(bytes.buffer);
  const label = (offset: number, text: string): void => {
    bytes.set(new TextEncoder().encode(text), offset);
  };
  label(0, 'RIFF');
  view.setUint32(4, bytes.length - 8, true);
  label(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // Length of the format chunk.
  view.setUint16(20, 1, true); // Plain PCM.
  view.setUint16(22, 1, true); // One channel.
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, SAMPLE_RATE * 2, true); // Bytes a second.
  view.setUint16(32, 2, true); // Bytes a sample.
  view.setUint16(34, 16, true); // Bits a sample.
  label(36, 'data');
  view.setUint32(40, samples.length * 2, true);
  samples.forEach((sample, index) => {
    view.setInt16(WAV_HEADER_BYTES + index * 2, Math.max(-1, Math.min(1, sample)) * 32_767, true);
  });
  return bytes;
}
