import { expect, it } from 'vitest';
import {
  encodeWav, melody, mix, noise, note, SAMPLE_RATE, tone,
} from './synth.ts';

it('sounds the pitch that is asked for', () => {
  const sound = tone({ hz: note(12), seconds: 1, overtones: [] });
  const rises = sound.filter((sample, index) => sample > 0 && sound[index - 1] <= 0).length;
  expect(Math.abs(rises - 880)).toBeLessThanOrEqual(1);
});

it.each([melody([0, 4, 7]), mix([{ sound: noise({ cutoffHz: 900, seconds: 0.2 }), gain: 9 }])].map((sound) => [sound]))('neither clips nor clicks (%#)', (sound) => {
  expect(Math.max(...sound.map(Math.abs))).toBeCloseTo(0.6);
  expect(Math.abs(sound[0]) + Math.abs(sound.at(-1))).toBeLessThan(0.001);
});

it('writes a WAV file', () => {
  const file = Buffer.from(encodeWav(Float32Array.of(0, 1, -2)));
  expect([file.toString('ascii', 0, 4), file.readUInt32LE(4), file.readUInt32LE(24)]).toEqual(['RIFF', 42, SAMPLE_RATE]);
  expect([44, 46, 48].map((offset) => file.readInt16LE(offset))).toEqual([0, 32_767, -32_767]);
});
