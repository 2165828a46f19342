import { SAMPLE_RATE } from './synth.ts';

const HEADER_BYTES = 44;

/** Samples as a mono 16-bit WAV file. */
export function encodeWav(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(HEADER_BYTES + samples.length * 2);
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
    view.setInt16(HEADER_BYTES + index * 2, Math.max(-1, Math.min(1, sample)) * 32_767, true);
  });
  return bytes;
}
