// The part of audio that needs howler. It loads on the first gesture.
import { Howl, Howler } from 'howler';
import { toBase64 } from '../bytes.ts';
import { encodeWav } from './synth.ts';

export type Sounds<Name extends string> = Record<Name, () => Float32Array>;

export interface PlayOptions {
  /** Playback speed, and so pitch: 1 is as made. */
  rate?: number;
  gain?: number;
}

export interface Speaker<Name extends string> {
  play: (name: Name, options: PlayOptions) => void;
  setVolume: (volume: number) => void;
  /** Call during a gesture: browsers suspend the sound of a page in the background. */
  wake: () => void;
}

/** howler holds sounds back while the context is suspended; past this, they are dropped. */
const LATE_MS = 400;

export function createSpeaker<Name extends string>(sounds: Sounds<Name>): Speaker<Name> {
  const howls = new Map<Name, Howl>();
  // Its own suspending after a quiet spell would queue sounds without telling us.
  Howler.autoSuspend = false;
  // Its unlocking replaces any context that is not at 44,100 Hz, outside a gesture, and a phone
  // leaves the new one suspended. `wake` does the unlocking.
  Howler.autoUnlock = false;

  function howlOf(name: Name): Howl {
    const howl = howls.get(name)
      ?? new Howl({ src: `data:audio/wav;base64,${toBase64(encodeWav(sounds[name]()))}` });
    howls.set(name, howl);
    return howl;
  }

  const resume = async (): Promise<void> => {
    if (Howler.usingWebAudio && Howler.ctx.state !== 'running') await Howler.ctx.resume();
  };

  return {
    wake: () => {
      resume().catch(() => undefined);
    },
    setVolume: (volume) => {
      Howler.volume(volume);
    },
    play(name, { rate = 1, gain = 1 }) {
      const asked = performance.now();
      resume().then(() => {
        // Without Web Audio howler would use a media element, which the CSP forbids.
        if (!Howler.usingWebAudio || performance.now() - asked > LATE_MS) return;
        const howl = howlOf(name);
        const id = howl.play();
        howl.rate(rate, id);
        howl.volume(gain, id);
      }).catch(() => undefined);
    },
  };
}
