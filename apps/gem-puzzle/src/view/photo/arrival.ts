// A tile cut from a missing picture is invisible, so the gallery must know which have not come.
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { signal } from '@preact/signals-core';

/** A cached picture comes sooner, and so never flashes numbers. */
const LATE_MS = 300;

const loadImage = (src: string): Promise<unknown> => new Promise((resolve, reject) => {
  Object.assign(new Image(), { onload: resolve, onerror: reject, src });
});

export interface Arrivals {
  /** Loads a picture, with a sign of waiting, then a message and a retry. */
  expect: (address: string) => void;
  isMissing: (address: string) => boolean;
}

export function watchArrivals(): Arrivals {
  const states = signal<Partial<Record<string, 'here' | 'missing'>>>({});

  function mark(address: string, state: 'here' | 'missing'): void {
    if (states.peek()[address] !== 'here') states.value = { ...states.peek(), [address]: state };
  }

  return {
    expect(address) {
      if (states.peek()[address] === 'here') return;
      setTimeout(mark, LATE_MS, address, 'missing');
      lazily(() => loadImage(address), () => mark(address, 'here'));
    },
    isMissing: (address) => states.value[address] === 'missing',
  };
}
