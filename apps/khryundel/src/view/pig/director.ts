// Decides what he does next, and tells the rig. It knows timers, but no DOM.

import { shuffled, type Random } from '@igroteka/game-core/random';
import type { SoundName } from '../voice/sounds.ts';
import { ACTS } from './acts.ts';
import { SPRINGS, type Pose } from './channels.ts';
import { GESTURES, HABITS, type Gesture } from './gestures.ts';
import type { Motion } from './motion.ts';
import { POSES, type Stance } from './poses.ts';
import type { Rig } from './rig.ts';

export type Reaction = 'joy' | 'heard' | 'speak' | 'greet' | 'perform' | 'hurt' | 'watch-ball'
  | 'full' | 'asleep' | 'busy' | 'die';
type MotionName = keyof typeof ACTS | Gesture;

interface Cast {
  rig: Omit<Rig, 'element'>;
  random: Random;
  onSound: (name: SoundName, rate: number) => void;
  onMotion: (name: MotionName | undefined) => void;
}

export interface Director {
  hold: (stance: Stance, pose: Pose) => void;
  react: (reaction: Reaction) => void;
  /** A finger has come down on him. */
  press: () => void;
  /** Where the pointer is, from -1 to 1 on each axis. */
  look: (x: number, y: number) => void;
  setMode: (mode: { running: boolean; calm: boolean }) => void;
}

const MOTIONS: Record<MotionName, Motion> = { ...ACTS, ...GESTURES };
const PAUSE_MS = [6000, 13000] as const;
const DEEPEST_SLEEP = 6;
const BLINK_GAP_MS = [1800, 6000] as const;
const BLINK_MS = 120;
const DOUBLE_BLINK_CHANCE = 0.2;
const ATTENTION_MS = 3000;
/** Joy comes as a talk or a meal ends, and waits for him to finish it. */
const BEFORE_JOY: (MotionName | undefined)[] = ['heard', 'speak', 'greet', 'perform', 'joy', 'hurt', 'sated'];
const PITCH_BY_AGE = [1.14, 1, 0.87];

/** The motion that leads from one stance to another, if a plain blend will not do. */
function passage(from: Stance, to: Stance): MotionName | undefined {
  if (to === 'angel') return 'die';
  if (to === 'asleep') return 'fall-asleep';
  if (to === 'eating') return 'eat';
  if (to === 'listening') return 'perk';
  if (from === 'angel') return 'joy';
  if (from === 'asleep' && to !== 'holiday') return 'wake';
  return from === 'eating' && to === 'idle' ? 'sated' : undefined;
}

function createAlarm() {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const clear = () => clearTimeout(timer);
  const set = (ms: number, ring: () => void) => {
    clear();
    timer = setTimeout(ring, ms);
  };
  return { set, clear };
}

export function createDirector({
  rig, random, onSound, onMotion,
}: Cast): Director {
  const [beats, blinks, attention] = [createAlarm(), createAlarm(), createAlarm()];
  let stance: Stance | undefined;
  let held = POSES.idle;
  let playing: MotionName | undefined;
  let changes: Partial<Pose> = {};
  let waiting: Reaction | undefined;
  let habits: Gesture[] = [];
  let pointer: [number, number] | undefined;
  let running = false;
  let calm = false;
  let wokeUnseen = false;
  let habitsInARow = 0;

  const between = ([least, most]: readonly [number, number]) => (
    least + random.next() * (most - least)
  );

  function aim(): void {
    const [x, y] = pointer ?? [0, 0];
    const watching = pointer && !held.shut && {
      gazeX: 5 * x, gazeY: 5 * y, turn: 8 * x, nod: 4 * y,
    };
    const pose = {
      ...held, ...watching, ...changes, age: held.age,
    };
    if (running && !calm) rig.blendTo(pose);
    else rig.snapTo(pose);
  }

  function nextHabit(): Gesture | undefined {
    // Drawn from a shuffled hand, so that he does them all before he repeats himself.
    if (habits.length === 0 && stance) habits = shuffled(HABITS[stance], random);
    habitsInARow += 1;
    return habits.pop();
  }

  /** Plays a motion in place of whatever is playing; with none, he rests. */
  function play(name: MotionName | undefined, firstBeat = 0): void {
    playing = name;
    onMotion(name);
    changes = {};
    if (!name) {
      aim();
      beats.clear();
      // Sleep deepens, so that a tab left open does not snore all day.
      const depth = stance === 'asleep' ? Math.min(DEEPEST_SLEEP, (habitsInARow + 1) / 3) : 1;
      if (running) beats.set(between(PAUSE_MS) * depth, () => play(nextHabit()));
      return;
    }
    const motion = MOTIONS[name];
    const step = (index: number) => {
      if (index === motion.beats.length) {
        const next = waiting ?? (stance === 'eating' ? 'eat' : undefined);
        waiting = undefined;
        play(next);
        return;
      }
      const {
        ms, sound, jump, ...change
      } = motion.beats[index];
      const still = index < (motion.stillBeats ?? Infinity) ? motion.still : undefined;
      changes = calm ? still ?? {} : { ...changes, ...change };
      aim();
      beats.set(ms, () => step(index + 1));
      if (jump && !calm) rig.jump(jump);
      if (sound) onSound(sound, PITCH_BY_AGE[held.age] * between([0.93, 1.07]));
    };
    step(firstBeat);
  }

  function blinkLater(gap = between(BLINK_GAP_MS)): void {
    blinks.set(gap, () => {
      rig.blink(true);
      blinks.set(BLINK_MS, () => {
        rig.blink(false);
        blinkLater(random.next() < DOUBLE_BLINK_CHANCE ? BLINK_MS : undefined);
      });
    });
  }

  return {
    hold(nextStance, pose) {
      const before = stance;
      const wasInBed = (changes.lie ?? held.lie) > 0;
      if (before === nextStance && SPRINGS.every(([key]) => held[key] === pose[key])) return;
      stance = nextStance;
      held = pose;
      if (before === stance) {
        aim();
        return;
      }
      habits = [];
      habitsInARow = 0;
      const way = before && passage(before, stance);
      const name = running ? way : undefined;
      wokeUnseen = !running && way === 'wake';
      // A need that shows itself does not cut short a stretch or a jump.
      const isSameActivity = !name && playing && playing in ACTS && before !== 'eating' && stance !== 'holiday';
      if (isSameActivity) {
        aim();
        return;
      }
      waiting = undefined;
      if (!before) rig.snapTo(pose);
      // Woken in the middle of his yawn, he has no bed to get out of.
      play(name, name === 'wake' && !wasInBed ? 2 : 0);
    },
    react(reaction) {
      // A death that came while nobody looked is shown from the sleep in which it came.
      if (reaction === 'die' && running && playing !== 'die') {
        rig.snapTo({ ...POSES.asleep, age: held.age });
        play('die');
      }
      if (!running || stance === 'angel') return;
      const waits = playing === 'wake'
        ? reaction !== 'full' && !calm
        : reaction === 'joy' && BEFORE_JOY.includes(playing);
      if (waits) waiting = reaction;
      else play(reaction);
    },
    press() {
      if (running && !(playing && playing in ACTS)) play(stance === 'angel' ? 'flap' : 'ticklish');
    },
    look(x, y) {
      if (!running || calm || held.shut) return;
      pointer = [x, y];
      aim();
      attention.set(ATTENTION_MS, () => {
        pointer = undefined;
        aim();
      });
    },
    setMode(mode) {
      if (mode.running === running && mode.calm === calm) return;
      ({ running, calm } = mode);
      waiting = undefined;
      pointer = undefined;
      attention.clear();
      blinks.clear();
      rig.blink(false);
      if (running && !calm) blinkLater();
      if (running && wokeUnseen) {
        wokeUnseen = false;
        rig.snapTo({ ...POSES.asleep, age: held.age });
        play('wake');
      } else {
        play(running && stance === 'eating' ? 'eat' : undefined);
      }
    },
  };
}
