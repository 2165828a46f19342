// Changes the stored memories of the child, and has him bring one up each day. Every change begins
// with what is stored now, so a second tab cannot write back what was erased.
import { dateKey } from '@igroteka/game-core/calendar';
import type { ReadonlySignal } from '@preact/signals-core';
import {
  recollectionOn, toldIn, withMemory, type Told,
} from '../rules/recollection.ts';
import type { PetGame } from './game.ts';
import { watchQuiet } from './remarks.ts';

/** An empty value erases. */
export function remember({ memories }: Pick<PetGame, 'memories'>, told: Told[]): void {
  const now = Date.now();
  memories.write(told.reduce((all, each) => withMemory(all, each, now), memories.read() ?? {}));
}

/** Once a day and a visit, in the first quiet moment: a busy child may give him no other. */
export function recollectDaily(
  {
    pet, speech, memories, keepsakes,
  }: Pick<PetGame, 'pet' | 'speech' | 'memories' | 'keepsakes'>,
  inView: ReadonlySignal<boolean>,
  onRecollect: (recollection: NonNullable<ReturnType<typeof recollectionOn>>) => void,
): void {
  let doneOn = '';
  watchQuiet({ pet, speech }, inView, (quietMs, { at }) => {
    const today = dateKey(new Date(at));
    // On waking he is silent for an instant before his greeting, which would replace this.
    if (quietMs === 0 || today === doneOn) return;
    doneOn = today;
    const stored = memories.read() ?? {};
    const earlier = toldIn(stored)
      .filter(({ fact }) => dateKey(new Date(stored[fact]?.at ?? 0)) !== today);
    const recollection = recollectionOn(today, earlier, keepsakes.kept.peek().visits);
    if (recollection) onRecollect(recollection);
  });
}
