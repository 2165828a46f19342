// Whether the player lets him use the microphone, knowing that the audio may leave the device.
import type { Store } from '@igroteka/game-core/storage/store';
import { signal, type ReadonlySignal } from '@preact/signals-core';
import * as v from 'valibot';

export interface MicrophoneConsent {
  /** Undefined until the player has answered. */
  allowed: ReadonlySignal<boolean | undefined>;
  set: (allowed: boolean) => void;
}

/** In no backup: a yes that was given on one device must not open the microphone of another. */
export function openMicrophoneConsent(store: Pick<Store, 'localSlot'>): MicrophoneConsent {
  const slot = store.localSlot('microphone', { version: 1, schema: v.boolean() });
  const allowed = signal(slot.read());
  slot.watch((stored) => { allowed.value = stored; });
  return {
    allowed,
    set(answer) {
      slot.write(answer);
      allowed.value = answer;
    },
  };
}
