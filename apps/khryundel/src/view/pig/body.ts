// His physics. A new pose only moves the ends of the springs, so whatever interrupts him, every
// part goes on from where it is, at the speed that it has.

import { SPRINGS, ZERO, type Pose } from './channels.ts';

export interface Body {
  pose: Pose;
  speed: Pose;
  /** Height above the floor. A jump is a real throw, so he lands even if it is interrupted. */
  height: number;
  climb: number;
}

const GRAVITY = 2000;
const STEP_SECONDS = 1 / 240;
const SQUASH_PER_LANDING_SPEED = 0.008;
/** Degrees by which loose parts trail, per unit of speed of what carries them. */
const TRAIL = { fall: 0.04, turn: 0.07 };

export const bodyAt = (pose: Pose): Body => ({
  pose: { ...pose }, speed: { ...ZERO }, height: 0, climb: 0,
});

export function jump(body: Body, height: number): void {
  body.climb = Math.sqrt(2 * GRAVITY * Math.max(0, height - body.height));
}

function fly(body: Body, seconds: number): void {
  if (body.height === 0 && body.climb === 0) return;
  body.climb -= GRAVITY * seconds;
  body.height += body.climb * seconds;
  if (body.height > 0) return;
  body.speed.squash -= body.climb * SQUASH_PER_LANDING_SPEED;
  body.height = 0;
  body.climb = 0;
}

function trailing({ speed, climb }: Body): Partial<Pose> {
  const fall = (speed.headY * 2 - climb) * TRAIL.fall;
  const turn = (speed.headTilt + speed.tilt + speed.turn + speed.x / 2) * TRAIL.turn;
  return {
    earL: fall - turn, earR: fall + turn, tuft: -2 * turn, tail: -fall - turn,
  };
}

/** Moves the body on towards the pose. Returns false once it has arrived and is still. */
export function advance(body: Body, target: Pose, seconds: number): boolean {
  const { pose, speed } = body;
  const steps = Math.ceil(seconds / STEP_SECONDS);
  const tick = seconds / steps;
  const lag = trailing(body);
  for (let step = 0; step < steps; step += 1) fly(body, tick);

  let moving = body.height > 0 || body.climb > 0;
  for (const [channel, { hertz, damping, slack }] of SPRINGS) {
    const goal = target[channel] + (lag[channel] ?? 0);
    const rate = 2 * Math.PI * hertz;
    let value = pose[channel];
    let pace = speed[channel];
    for (let step = 0; step < steps && (value !== goal || pace !== 0); step += 1) {
      pace += (rate * (goal - value) - 2 * damping * pace) * rate * tick;
      value += pace * tick;
    }
    const arrived = Math.hypot(target[channel] - value, goal - value, pace / rate) < slack;
    pose[channel] = arrived ? target[channel] : value;
    speed[channel] = arrived ? 0 : pace;
    moving ||= !arrived;
  }
  return moving;
}
