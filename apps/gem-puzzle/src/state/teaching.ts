// «Научи меня» on the current game. It lasts until the game ends, is replaced or leaves the screen.
import { batch, computed, effect } from '@preact/signals-core';
import { sizeOf } from '../rules/board.ts';
import { goalOf } from '../solver/method/goal.ts';
import { stagesOf } from '../solver/method/stages.ts';
import { nextDeal } from './deals.ts';
import type { SlidingPuzzle } from './puzzle.ts';
import { createTeacher, type Teacher } from './teacher.ts';

/** Brings the current game on show, or starts one if that is over. `onEnd` runs once. */
export function teachGame({ session, stage, settings }: SlidingPuzzle, onEnd: () => void): Teacher {
  batch(() => {
    stage.leave();
    const { deal } = session.log.peek();
    if (session.phase.peek() === 'won') session.start(nextDeal(settings.value, deal));
    session.pause(false);
    session.unrank('help');
  });
  const id = session.id.peek();
  const tiles = computed(() => session.state.value.tiles);
  const teacher = createTeacher({
    tiles,
    goalAt: (now) => goalOf(now, stagesOf(sizeOf(now))),
    slide: (cell) => session.play('slide', cell),
    isPaused: () => session.paused.value,
  });
  const ending = new AbortController();
  const stopWatching = effect(() => {
    const isOn = session.id.value === id && session.phase.value !== 'won' && stage.mode.value.name === 'play';
    if (!isOn) ending.abort();
  });
  ending.signal.addEventListener('abort', () => {
    stopWatching();
    teacher.close();
    onEnd();
  });
  return { ...teacher, close: () => ending.abort() };
}
