// Plays a log back in real time, and goes to any point of it at once.
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { createTimer } from '@igroteka/game-core/timer';
import type { GameLog, Rules } from './log.ts';

export interface Replay<State, Log = unknown> {
  log: Log;
  /** The number of events in the log. */
  length: number;
  /** How many events are applied, from 0 to `length`. */
  position: ReadonlySignal<number>;
  state: ReadonlySignal<State>;
  /** The game's own clock. */
  ms: ReadonlySignal<number>;
  playing: ReadonlySignal<boolean>;
  speed: ReadonlySignal<number>;
  stateAt: (position: number) => State;
  /** Goes to a position, and pauses. */
  seek: (position: number) => void;
  /** At the end, playing starts over. Call `play(false)` before dropping a replay. */
  play: (playing: boolean) => void;
  setSpeed: (speed: number) => void;
}

/** At most this many states are kept, evenly spaced; the rest are folded from the nearest. */
const CHECKPOINTS = 128;
const CLOCK_STEP_MS = 100;

/** The log must be legal. */
export function createReplay<Deal, Kind extends string, State>(
  rules: Rules<Deal, Kind, State>,
  log: GameLog<Deal, Kind>,
): Replay<State, GameLog<Deal, Kind>> {
  const { deal, events } = log;
  const { length } = events;
  const spacing = Math.ceil((length + 1) / CHECKPOINTS);
  const checkpoints = [rules.begin(deal)];
  const position = signal(0);
  const ms = signal(0);
  const playing = signal(false);
  const speed = signal(1);
  const stopwatch = createTimer();
  let startMs = 0;
  let wake: ReturnType<typeof setTimeout> | undefined;

  function stateAt(wanted: number): State {
    const nearest = Math.min(Math.floor(wanted / spacing), checkpoints.length - 1);
    let state = checkpoints[nearest];
    for (let index = nearest * spacing; index < wanted; index += 1) {
      state = rules.apply(state, events[index]) as State;
      if ((index + 1) % spacing === 0) checkpoints[(index + 1) / spacing] = state;
    }
    return state;
  }

  function stop(): void {
    clearTimeout(wake);
    stopwatch.run(false);
    playing.value = false;
  }

  function seek(wanted: number): void {
    stop();
    const reached = Math.min(length, Math.max(0, wanted));
    ms.value = reached === 0 ? 0 : events[reached - 1].at;
    position.value = reached;
  }

  function advance(): void {
    const now = startMs + stopwatch.elapsed() * speed.peek();
    let reached = position.peek();
    while (reached < length && events[reached].at <= now) reached += 1;
    if (reached === length) {
      seek(length);
      return;
    }
    wake = setTimeout(advance, Math.min(CLOCK_STEP_MS, (events[reached].at - now) / speed.peek()));
    ms.value = now;
    position.value = reached;
  }

  function play(on: boolean): void {
    stop();
    if (!on) return;
    if (position.peek() === length) seek(0);
    startMs = ms.peek();
    stopwatch.set(0);
    stopwatch.run(true);
    playing.value = true;
    advance();
  }

  return {
    log,
    length,
    position,
    ms,
    playing,
    speed,
    state: computed(() => stateAt(position.value)),
    stateAt,
    seek,
    play,
    setSpeed(value) {
      speed.value = value;
      if (playing.peek()) play(true);
    },
  };
}
