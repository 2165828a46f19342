import fc from 'fast-check';
import {
  expect, it, onTestFinished, vi,
} from 'vitest';
import { createReplay } from './replay.ts';
import { race } from '../testing/race.ts';

const logOf = (times) => ({
  deal: { target: 1e9 }, events: times.map((at, index) => ({ at, kind: 'add', value: index + 1 })),
});

it('reaches the same state whatever the order of seeks', () => {
  fc.assert(fc.property(fc.array(fc.nat(1000)), (positions) => {
    const replay = createReplay(race, logOf(Array(1000).fill(0)));
    for (const position of positions) {
      replay.seek(position);
      expect(replay.state.value.sum).toBe((position * (position + 1)) / 2);
    }
  }), { seed: 3 });
});

it('plays in real time, at any speed, and stops at the end', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => { vi.useRealTimers(); });
  const replay = createReplay(race, logOf([0, 1000, 5000]));
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return replay.position.value;
  };
  replay.play(true);
  expect([after(999), after(1)]).toEqual([1, 2]);
  replay.setSpeed(4);
  expect([after(999), after(1)]).toEqual([2, 3]);
  expect([replay.playing.value, vi.getTimerCount()]).toEqual([false, 0]);
});
