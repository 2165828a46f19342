import { DAY, SECOND } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { aloneLine } from '../../text/advice.ts';

/** Longer than the day's find waits, so that it comes first. */
const QUIET = 3 * SECOND;
/** A busy child cuts him short. He tries once more, and then not until the next visit. */
const TRIES_PER_VISIT = 2;

/** On his first day, in a quiet moment, he says how long he can stay alone. */
export function warnOfLongAbsence({ pet, choices, speech }: PetGame, isMinimal: boolean): void {
  let tries = 0;
  let quietSince = Infinity;
  pet.subscribe(({
    pace, age, at, activity, bornAt, embedded, awaitsPlayer,
  }) => {
    const isFree = activity === 'idle' && !awaitsPlayer && !speech.talking.peek();
    quietSince = isFree ? Math.min(quietSince, at) : Infinity;
    const isOwed = pace === 'normal' && age < DAY && choices.value.warnedBy !== bornAt;
    if (!isOwed || at - quietSince < QUIET || tries === TRIES_PER_VISIT) return;
    tries += 1;
    speech.say(
      () => aloneLine(embedded, isMinimal),
      { onRead: () => choices.set({ warnedBy: bornAt }) },
    );
  });
}
