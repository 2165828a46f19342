import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advance, bodyAt, jump } from './body.ts';
import { POSES } from './poses.ts';

const FRAME = 1 / 60;
const anyPose = fc.constantFrom(...Object.values(POSES));

function run(body, target, seconds, frame = FRAME) {
  const seen = [];
  for (let time = 0; time < seconds - 1e-9; time += frame) {
    const moving = advance(body, target, frame);
    seen.push({ ...body.pose, height: body.height, moving });
  }
  return seen;
}

describe('the body', () => {
  it('ends exactly in the last pose, on the floor and still, whatever cut in before', () => {
    const interruption = fc.record({
      pose: anyPose, frames: fc.nat(30), leap: fc.boolean(), frame: fc.constantFrom(0.004, 0.05),
    });
    fc.assert(fc.property(fc.array(interruption, { maxLength: 6 }), anyPose, (story, last) => {
      const body = bodyAt(POSES.idle);
      for (const {
        pose, frames, leap, frame,
      } of story) {
        if (leap) jump(body, 54);
        run(body, pose, frames * frame, frame);
      }
      expect(run(body, last, 2.5).at(-1)).toEqual({ ...last, height: 0, moving: false });
    }), { seed: 1, numRuns: 20 });
  });

  it('keeps its place and its direction when the pose changes in mid-move', () => {
    const body = bodyAt(POSES.idle);
    const rising = run(body, POSES.joy, 0.1).at(-1).armL;
    const [next] = run(body, POSES.eating, 0.002, 0.002);
    expect(next.armL).toBeGreaterThan(rising);
    expect(next.armL - rising).toBeLessThan(2);
  });

  it('moves alike at 30 and at 120 frames a second', () => {
    const [slow, fast] = [30, 120]
      .map((rate) => run(bodyAt(POSES.idle), POSES.asleep, 0.2, 1 / rate).at(-1));
    expect(slow.lie).toBeCloseTo(fast.lie, 2);
    expect(slow.armL).toBeCloseTo(fast.armL, 0);
  });

  it('jumps as high as asked, trails its ears, and squashes on landing', () => {
    const body = bodyAt(POSES.idle);
    jump(body, 50);
    const seen = run(body, POSES.idle, 1);
    const landing = seen.findIndex(({ height }) => height === 0);
    expect(Math.abs(Math.max(...seen.map(({ height }) => height)) - 50)).toBeLessThan(2);
    expect(seen[6].earL).toBeLessThan(-5);
    expect(seen[landing].earL).toBeGreaterThan(5);
    expect(seen[landing - 1].squash).toBe(0);
    expect(seen[landing + 2].squash).toBeGreaterThan(0.05);
  });
});
