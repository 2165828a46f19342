// What he explains on his first day, each thing in a quiet moment: how long he can stay alone, and
// then what the buttons do. The caller supplies the wording.
import type { ReadonlySignal } from '@preact/signals-core';
import { DAY, SECOND } from '../rules/pet.ts';
import type { PetGame } from './game.ts';
import { watchQuiet } from './remarks.ts';

/** Longer than the day's find waits, so that it comes first. */
const QUIET = 3 * SECOND;
/** A child who is finding her own way needs no tip. */
const QUIET_BEFORE_TIP = 15 * SECOND;
/** If the player interrupts his warning, he tries once more, and then not until the next visit. */
const TRIES_PER_VISIT = 2;

interface AdviceWords {
  warning: (isEmbedded: boolean) => string;
  tips: () => readonly string[];
}

export function adviseOnFirstDay(
  { pet, choices, speech }: Pick<PetGame, 'pet' | 'choices' | 'speech'>,
  inView: ReadonlySignal<boolean>,
  { warning, tips }: AdviceWords,
): void {
  let tries = 0;
  watchQuiet({ pet, speech }, inView, (quietMs, {
    pace, age, bornAt, embedded,
  }) => {
    if (pace !== 'normal' || age >= DAY || quietMs < QUIET) return;
    const { warnedBy, tipsRead } = choices.value;
    if (warnedBy !== bornAt && tries < TRIES_PER_VISIT) {
      tries += 1;
      speech.say(() => warning(embedded), { onRead: () => choices.set({ warnedBy: bornAt }) });
    } else if (tipsRead < tips().length && quietMs >= QUIET_BEFORE_TIP) {
      choices.set({ tipsRead: tipsRead + 1 });
      speech.say(() => tips()[tipsRead]);
    }
  });
}
