import { createRandom } from '@igroteka/game-core/random';
import fc from 'fast-check';
import {
  afterEach, beforeEach, describe, expect, it, vi,
} from 'vitest';
import { createDirector } from './director.ts';
import { POSES } from './poses.ts';

const REACTIONS = ['joy', 'heard', 'speak', 'greet', 'perform', 'hurt', 'spin', 'shrug', 'nod', 'hug', 'laugh', 'plead', 'full', 'asleep', 'busy'];
const STANCES = Object.keys(POSES).filter((name) => name !== 'joy');
const wait = (ms) => vi.advanceTimersByTime(ms);

function stage(stance, { running = true, calm = false, age = 0 } = {}) {
  const seen = {
    motions: [], sounds: [], blinks: [], moves: 0, pose: undefined, playing: undefined,
  };
  const director = createDirector({
    random: createRandom(1),
    rig: {
      blendTo: (pose, isIdle) => Object.assign(seen, { pose, isIdle, moves: seen.moves + 1 }),
      snapTo: (pose) => Object.assign(seen, { pose }),
      fit: () => {},
      openMouth: () => {},
      jump: () => { seen.moves += 1; },
      blink: (shut) => shut && seen.blinks.push(Date.now()),
    },
    onSound: (name, rate) => seen.sounds.push({ name, rate }),
    onMotion: (name) => {
      seen.playing = name;
      if (name) seen.motions.push(name);
    },
  });
  const hold = (name) => director.hold(name, { ...POSES[name], age });
  hold(stance);
  director.setMode({ running, calm });
  return { ...director, hold, seen };
}

beforeEach(() => { vi.useFakeTimers(); });
afterEach(() => { vi.useRealTimers(); });

it('finishes a dance that he was asked for before he jumps for joy', () => {
  const { hold, react, seen } = stage('listening');
  react('perform');
  hold('idle');
  react('joy');
  wait(2000);
  expect(seen.motions).toEqual(['perform']);
  wait(3000);
  expect(seen.motions).toEqual(['perform', 'joy']);
});

it('begins no habit while he speaks', () => {
  const { openMouth, seen } = stage('idle');
  openMouth(20);
  wait(60_000);
  expect(seen.motions).toEqual([]);
  openMouth();
  wait(14_000);
  expect(seen.motions).not.toEqual([]);
});

it('rests after a line, so that lines and habits do not add up', () => {
  const { openMouth, seen } = stage('idle');
  for (let line = 0; line < 10; line += 1) {
    wait(5000);
    openMouth(20);
    openMouth();
  }
  expect(seen.motions).toEqual([]);
});

it('draws at the lower rate only what nobody asked for and no pointer is near', () => {
  const { react, look, seen } = stage('idle');
  const steps = [() => react('perform'), () => react('greet', true), () => look(0, 0)];
  expect(steps.map((step) => step() ?? seen.isIdle)).toEqual([false, true, false]);
});

it('while serious, stops his dance and has no joy, trick, habit or sound', () => {
  const {
    hold, react, perform, setSerious, seen,
  } = stage('listening');
  react('perform');
  react('joy');
  setSerious(true);
  expect(seen.playing).toBeUndefined();
  Object.assign(seen, { motions: [], sounds: [] });
  react('hug');
  hold('idle');
  react('joy');
  wait(5000);
  perform('trick', { beats: [{ ms: 100, sound: 'oink' }] });
  wait(120_000);
  expect([seen.motions, seen.sounds]).toEqual([['hug'], []]);
  setSerious(false);
  wait(14_000);
  expect(seen.motions.length).toBeGreaterThan(1);
});

it('while serious, closes the grin of his idle pose', () => {
  const { setSerious, seen } = stage('idle');
  expect(seen.pose.jaw).toBeGreaterThan(0);
  setSerious(true);
  expect(seen.pose).toMatchObject({ jaw: 0, smile: 0 });
});

it.each([false, true])('keeps hold of the basket through his joy, with reduced motion %s', (calm) => {
  const { bend, react, seen } = stage('playing', { calm });
  bend({ toy: 1 });
  react('joy');
  wait(300);
  expect([seen.playing, seen.pose.toy]).toEqual(['joy', 1]);
});

describe.each([false, true])('with reduced motion %s', (calm) => {
  it.each(['heard', 'speak', 'greet', 'perform', 'hurt'])('joy does not cut short his answer "%s"', (answer) => {
    const { hold, react, seen } = stage('listening', { calm });
    react(answer);
    hold('idle');
    react('joy');
    wait(1000);
    expect(seen.motions).toEqual([answer]);
    wait(4000);
    expect(seen.motions.slice(0, 2)).toEqual([answer, 'joy']);
  });
});

describe('left alone', () => {
  it('he has at least six gestures, blinks irregularly and varies his voice', () => {
    const { seen } = stage('idle');
    wait(120_000);
    expect(new Set(seen.motions).size).toBeGreaterThanOrEqual(6);
    const gaps = seen.blinks.slice(1).map((time, index) => time - seen.blinks[index]);
    expect(Math.max(...gaps) - Math.min(...gaps)).toBeGreaterThan(2000);
    expect(new Set(seen.sounds.map(({ rate }) => rate)).size).toBeGreaterThan(5);
  });

  it('his voice is deeper once he has grown', () => {
    const [piglet, grown] = [0, 2].map((age) => stage('idle', { age }).seen);
    wait(60_000);
    const rates = (seen) => seen.sounds.map(({ rate }) => rate);
    expect(Math.max(...rates(grown))).toBeLessThan(Math.min(...rates(piglet)));
  });

  it.each(['listening', 'angel'])('%s, he is silent', (stance) => {
    const { seen } = stage(stance);
    wait(120_000);
    expect(seen.sounds).toEqual([]);
  });

  it('he snores less as sleep deepens', () => {
    const { seen } = stage('asleep');
    wait(120_000);
    const early = seen.sounds.splice(0).length;
    wait(600_000);
    seen.sounds.length = 0;
    wait(120_000);
    expect(seen.sounds.length).toBeLessThan(early / 2);
  });

  it('he eats apple after apple', () => {
    const { seen } = stage('eating');
    wait(12_000);
    expect(seen.motions).toEqual(['eat', 'eat', 'eat']);
  });
});

describe('a change of stance', () => {
  it.each([
    ['idle', 'asleep', 'fall-asleep'],
    ['asleep', 'hungry', 'wake'],
    ['sad', 'eating', 'eat'],
    ['eating', 'idle', 'sated'],
    ['asleep', 'angel', 'die'],
    ['angel', 'idle', 'joy'],
  ])('from %s to %s plays %s', (from, to, motion) => {
    const { hold, seen } = stage(from);
    hold(to);
    expect(seen.playing).toBe(motion);
  });

  it.each([false, true])('unseen, still shows him asleep first (reduced motion: %s)', (calm) => {
    const { hold, setMode, seen } = stage('asleep', { running: false, calm });
    hold('idle');
    setMode({ running: true, calm });
    wait(600);
    expect(seen.pose.lie).toBe(1);
    wait(1000);
    expect(seen.pose.lie).toBe(0);
  });

  it('does not put him to bed to wake him from a yawn', () => {
    const { hold, seen } = stage('idle');
    hold('asleep');
    wait(500);
    hold('idle');
    expect(seen.pose.lie).toBe(0);
  });

  it('lets him finish his stretch before he waves', () => {
    const { hold, react, seen } = stage('asleep');
    hold('idle');
    react('greet');
    wait(5000);
    expect(seen.motions).toEqual(['wake', 'greet']);
  });
});

describe('whatever happens', () => {
  const story = fc.array(fc.record({
    stance: fc.constantFrom(...STANCES),
    reaction: fc.option(fc.constantFrom(...REACTIONS)),
    ms: fc.nat(3000),
  }), { maxLength: 8 });

  function tell(events, options) {
    vi.clearAllTimers();
    const pig = stage('idle', options);
    for (const { stance, reaction, ms } of events) {
      pig.hold(stance);
      if (reaction) pig.react(reaction);
      wait(ms);
    }
    return pig;
  }

  it('he comes back to his pose', () => {
    fc.assert(fc.property(story, (events) => {
      const { hold, seen } = tell(events);
      hold('idle');
      for (let waited = 0; seen.playing && waited < 6000; waited += 100) wait(100);
      expect(seen.pose).toEqual(POSES.idle);
    }), { seed: 2 });
  });

  it('once stopped, he has no timers and makes no sound', () => {
    fc.assert(fc.property(story, (events) => {
      const pig = tell(events);
      pig.look(1, 0);
      pig.setMode({ running: false, calm: false });
      const before = [pig.seen.sounds.length, pig.seen.moves];
      pig.hold('eating');
      pig.react('joy');
      pig.press();
      expect(vi.getTimerCount()).toBe(0);
      expect([pig.seen.sounds.length, pig.seen.moves]).toEqual(before);
    }), { seed: 3 });
  });

  it('with reduced motion nothing moves', () => {
    fc.assert(fc.property(story, (events) => {
      const { seen } = tell(events, { calm: true });
      wait(30_000);
      expect([seen.moves, seen.blinks.length]).toEqual([0, 0]);
    }), { seed: 4 });
  });
});

it.each([
  ['idle', 'full'], ['asleep', 'asleep'], ['eating', 'busy'], ['listening', 'heard'],
])('%s, his answer "%s" shows at once, with reduced motion too', (stance, reaction) => {
  for (const calm of [false, true]) {
    const { react, seen } = stage(stance, { calm });
    react(reaction);
    expect(seen.playing).toBe(reaction);
    expect(seen.pose).not.toEqual(POSES[stance]);
  }
});
