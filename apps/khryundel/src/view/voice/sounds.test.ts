import { SAMPLE_RATE, tone } from '@igroteka/game-core/audio/synth';
import { describe, expect, it } from 'vitest';
import { sounds } from './sounds.ts';
import { utter } from './throat.ts';

const BAND_HZ = 50;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Power in bands of 50 Hz up to 5 kHz, by the plain Fourier sum over windows of 40 ms. */
function spectrum(samples) {
  const size = Math.round(SAMPLE_RATE * 0.04);
  const power = new Array(100).fill(0);
  for (let start = 0; start + size <= samples.length; start += size) {
    const piece = samples.slice(start, start + size)
      .map((sample, index) => sample * Math.sin((Math.PI * index) / size) ** 2);
    power.forEach((_, band) => {
      const turn = (2 * Math.PI * band * BAND_HZ) / SAMPLE_RATE;
      let [real, imaginary] = [0, 0];
      for (let index = 0; index < size; index += 1) {
        real += piece[index] * Math.cos(turn * index);
        imaginary += piece[index] * Math.sin(turn * index);
      }
      power[band] += real ** 2 + imaginary ** 2;
    });
  }
  const total = sum(power);
  return power.map((value) => value / total);
}

const centre = (samples) => sum(spectrum(samples).map((share, band) => share * band * BAND_HZ));
/** About how many bands share the sound between them. */
const breadth = (samples) => 1 / sum(spectrum(samples).map((share) => share ** 2));

describe('every sound', () => {
  it.each(Object.keys(sounds))('%s is audible, never clips, and does not click', (name) => {
    const samples = sounds[name]();
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(0.7);
    expect(Math.abs(samples[0]) + Math.abs(samples.at(-1))).toBeLessThan(0.01);
    expect(Math.abs(sum(samples) / samples.length)).toBeLessThan(0.01);
  });
});

describe('his voice', () => {
  it.each([
    'grunt', 'oink', 'purr', 'nope', 'grumble', 'squeal', 'yawn', 'snore', 'munch', 'sniff',
  ])('%s is far broader than a beep', (name) => {
    expect(breadth(sounds[name]())).toBeGreaterThan(4 * breadth(tone({ hz: 400, seconds: 0.3 })));
  });

  it('rumbles low, grunts in the middle and squeals high', () => {
    expect(centre(sounds.rumble())).toBeLessThan(600);
    expect(centre(sounds.grunt())).toBeGreaterThan(500);
    expect(centre(sounds.grunt())).toBeLessThan(1200);
    expect(centre(sounds.squeal())).toBeGreaterThan(1500);
  });

  it.each([500, 1500])('rings at a formant of %d Hz, whatever the pitch', (formant) => {
    for (const pitch of [60, 110]) {
      const power = spectrum(utter({ seconds: 0.4, pitch: [pitch], formants: [[formant]] }));
      expect(Math.abs(power.indexOf(Math.max(...power)) * BAND_HZ - formant)).toBeLessThan(120);
    }
  });
});
