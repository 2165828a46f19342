// Decides what he does next, and tells the rig. It knows timers, but no DOM.
import { shuffled, type Random } from '@igroteka/game-core/random';
import type { SoundName } from '../voice/sounds.ts';
import { SPRINGS, type Pose } from './channels.ts';
import { GESTURES, HABITS } from './gestures.ts';
import type { Motion } from './motion.ts';
import { brows, POSES, type Stance } from './poses.ts';
import {
  LOOPS, MOTIONS, transitionMotion, YIELDS_TO_JOY, type ReactionMotion,
} from './repertoire.ts';
import type { Rig } from './rig.ts';

export interface Timeout {
  /** Replaces whatever it was set for. */
  set: (ms: number, ring: () => void) => void;
  clear: () => void;
}

function createTimeout(): Timeout {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const clear = () => clearTimeout(timer);
  return {
    clear,
    set(ms, ring) {
      clear();
      timer = setTimeout(ring, Math.round(ms));
    },
  };
}

interface DirectorOptions {
  rig: Omit<Rig, 'element'>;
  random: Random;
  onSound: (name: SoundName, rate: number) => void;
  onMotion: (name: string | undefined) => void;
}

export interface Director {
  hold: (stance: Stance, pose: Pose) => void;
  /** An unasked motion is drawn at the lower rate of his habits. */
  react: (reaction: ReactionMotion, isUnasked?: boolean) => void;
  /** Plays a motion that a feature brings with it, if he is up. */
  perform: (name: string, motion: Motion, isUnasked?: boolean) => void;
  /** Lays changes over the pose that he holds, and under any motion, until the next call. */
  bend: (changes: Partial<Pose>) => void;
  /** One of these joins each round of his idle habits. */
  knowTricks: (tricks: Record<string, Motion>) => void;
  /** While his jaw is held he is speaking, and his pause between habits begins after that. */
  openMouth: Rig['openMouth'];
  /** A finger has come down on him. */
  press: () => void;
  /** Where the pointer is, from -1 to 1 on each axis. */
  look: (x: number, y: number) => void;
  /** While serious he makes no sound, and has no habits, tricks or joy. */
  setSerious: (serious: boolean) => void;
  setMode: (mode: { running: boolean; calm: boolean }) => void;
}

const PAUSE_MS = [6000, 13000] as const;
/** At most, by how many times the pause between habits grows: awake, and asleep. */
const LONGEST_REST = 2;
const DEEPEST_SLEEP = 6;
const BLINK_GAP_MS = [1800, 6000] as const;
const BLINK_MS = 120;
const DOUBLE_BLINK_CHANCE = 0.2;
const ATTENTION_MS = 3000;
const PITCH_BY_AGE = [1.14, 1, 0.87];
const SERIOUS_FACE = { ...brows(4, 14), smile: 0, mouthWidth: 15 };
/** All that he does while serious: gentle answers, and what shows his activity. */
const SERIOUS_MOTIONS = ['speak', 'hug', 'eat', 'fall-asleep', 'wake', 'die'];

export function createDirector({
  rig, random, onSound, onMotion,
}: DirectorOptions): Director {
  const [beats, blinks, attention] = [createTimeout(), createTimeout(), createTimeout()];
  let stance: Stance | undefined;
  let held = POSES.idle;
  const motions = { ...MOTIONS };
  let tricks: string[] = [];
  let playing: string | undefined;
  let bent: Partial<Pose> = {};
  let changes: Partial<Pose> = {};
  let waiting: ReactionMotion | undefined;
  let habits: string[] = [];
  let pointer: [number, number] | undefined;
  let running = false;
  let calm = false;
  let serious = false;
  let wokeUnseen = false;
  let habitsInARow = 0;
  /** What moves him, or last did, is something that nobody asked for. */
  let isIdling = false;
  let isSpeaking = false;

  const between = ([least, most]: readonly [number, number]) => (
    least + random.next() * (most - least)
  );

  const isUp = () => stance !== 'asleep' && stance !== 'angel' && stance !== 'holiday';
  const suitsMood = (name: string) => !serious || SERIOUS_MOTIONS.includes(name);
  const isActing = () => playing !== undefined && !(playing in GESTURES);

  function aim(): void {
    const [x, y] = pointer ?? [0, 0];
    const watching = pointer && !held.shut && {
      gazeX: 5 * x, gazeY: 5 * y, turn: 8 * x, nod: 4 * y,
    };
    // A wide open mouth looks like a laugh, so it opens only a little, and only in a motion.
    const face = serious && isUp() && { ...SERIOUS_FACE, jaw: (changes.jaw ?? 0) / 2 };
    const pose = {
      ...held, ...watching, ...isUp() && bent, ...changes, ...face, age: held.age,
    };
    // No motion makes him drop what he carries in a game.
    if (bent.toy && isUp()) pose.toy = bent.toy;
    if (running && !calm) rig.blendTo(pose, isIdling && !pointer);
    else rig.snapTo(pose);
  }

  function nextHabit(): string | undefined {
    // Taken from a shuffled list, so that he does them all before he repeats himself.
    if (habits.length === 0 && stance) {
      const trick = stance === 'idle' ? shuffled(tricks, random).slice(0, 1) : [];
      habits = shuffled([...HABITS[stance], ...trick], random);
    }
    habitsInARow += 1;
    return habits.pop();
  }

  /** Plays a motion in place of whatever is playing; with none, he rests. */
  function play(wanted: string | undefined, firstBeat = 0, isUnasked = false): void {
    const name = wanted && suitsMood(wanted) ? wanted : undefined;
    playing = name;
    if (name) isIdling = isUnasked;
    onMotion(name);
    changes = {};
    if (!name) {
      aim();
      beats.clear();
      // Left alone he settles, and his sleep deepens, so that a tab left open costs little.
      const depth = stance === 'asleep'
        ? Math.min(DEEPEST_SLEEP, (habitsInARow + 1) / 3)
        : Math.min(LONGEST_REST, 1 + habitsInARow / 3);
      const next = () => play(isSpeaking ? undefined : nextHabit(), 0, true);
      if (running) beats.set(between(PAUSE_MS) * depth, next);
      return;
    }
    const motion = motions[name];
    if (motion.holds) rig.fit(motion.holds);
    const step = (index: number) => {
      if (index === motion.beats.length) {
        const next = waiting ?? (stance && LOOPS[stance]);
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
      if (sound && !serious) onSound(sound, PITCH_BY_AGE[held.age] * between([0.93, 1.07]));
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
      isIdling = false;
      const way = before && transitionMotion(before, stance);
      const name = running ? way : undefined;
      wokeUnseen = !running && way === 'wake';
      // A need that shows itself does not cut short a stretch or a jump.
      const isSameActivity = !name && isActing() && before !== 'eating' && stance !== 'holiday';
      if (isSameActivity) {
        aim();
        return;
      }
      waiting = undefined;
      if (!before) rig.snapTo(pose);
      // If he is woken during his yawn, he has not lain down yet, so skip getting up.
      play(name, name === 'wake' && !wasInBed ? 2 : 0);
    },
    react(reaction, isUnasked) {
      // If he died while the player was away, play the death from the sleeping pose.
      if (reaction === 'die' && running && playing !== 'die') {
        rig.snapTo({ ...POSES.asleep, age: held.age });
        play('die');
      }
      if (!running || stance === 'angel' || !suitsMood(reaction)) return;
      const waits = playing === 'wake'
        ? reaction !== 'full' && !calm
        : reaction === 'joy' && playing !== undefined && !YIELDS_TO_JOY.includes(playing);
      if (waits) waiting = reaction;
      else play(reaction, 0, isUnasked);
    },
    perform(name, motion, isUnasked) {
      motions[name] = motion;
      if (running && isUp()) play(name, 0, isUnasked);
    },
    bend(next) {
      bent = next;
      isIdling = false;
      aim();
    },
    knowTricks(known) {
      Object.assign(motions, known);
      tricks = Object.keys(known);
    },
    openMouth(jaw) {
      isSpeaking = jaw !== undefined;
      rig.openMouth(jaw);
      if (!isSpeaking && !playing) play(undefined);
    },
    press() {
      if (running && !isActing()) play(stance === 'angel' ? 'flap' : 'ticklish');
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
    setSerious(value) {
      if (value === serious) return;
      serious = value;
      waiting = undefined;
      if (playing && !suitsMood(playing)) play(undefined);
      else aim();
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
        play(running && stance ? LOOPS[stance] : undefined);
      }
    },
  };
}
