// Decides what he says unasked, and when he falls silent: his reactions and his needs, and which
// moments are quiet enough for anything else. The caller supplies the wording.
import { effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import { wants } from '../rules/life.ts';
import { SECOND, type Pet, type Stat } from '../rules/pet.ts';
import type { Reaction } from '../rules/reactions.ts';
import type { PetGame } from './game.ts';

/** A reaction that has words, or a need. */
export type Remark = Exclude<Reaction, 'died' | 'met'> | Stat;

const REPEAT_AFTER = 30 * SECOND;

/** Gives a function to call at each change of the pet. A need that it returns counts as said. */
export function trackNeeds(): (pet: Pet, isSilent: boolean) => Stat | undefined {
  const saidAt = new Map<Stat, number>();
  return (pet, isSilent) => {
    if (pet.activity !== 'idle') saidAt.clear();
    if (pet.activity !== 'idle' || pet.awaitsPlayer || !isSilent) return undefined;
    const need = wants(pet)
      .find((stat) => Math.abs(pet.age - (saidAt.get(stat) ?? Infinity)) >= REPEAT_AFTER);
    if (need) saidAt.set(need, pet.age);
    return need;
  };
}

/** The needs that a reaction's words tell of. */
function needsIn(reaction: Reaction): Stat[] {
  if (typeof reaction !== 'string') return reaction.wants;
  if (reaction === 'hungry') return ['satiety'];
  return reaction === 'tired' ? ['energy'] : [];
}

/** While the player is present he speaks of each reaction, and of a need when he is silent. */
export function startRemarks(
  { pet, latestReaction, speech }: Pick<PetGame, 'pet' | 'latestReaction' | 'speech'>,
  present: ReadonlySignal<boolean>,
  wording: (remark: Remark, pet: Pet) => string,
): void {
  const line = (remark: Remark) => () => wording(remark, pet.peek());

  function remarkOn(reaction: Reaction): void {
    if (reaction === 'died') speech.hush();
    // A phrase fills a happy pig's mood at once, and this remark must not replace his answer.
    else if (reaction === 'cheered') speech.sayIfSilent(line(reaction));
    else speech.say(line(reaction === 'met' ? 'born' : reaction), { needs: needsIn(reaction) });
  }

  present.subscribe((isPresent) => {
    if (!isPresent) speech.hush();
  });
  // One effect, for the order: a reaction goes before a need.
  let handled: unknown;
  const nextNeed = trackNeeds();
  effect(() => {
    const latest = latestReaction.value;
    if (latest && latest !== handled && present.peek()) untracked(() => remarkOn(latest.reaction));
    handled = latest;
    const need = nextNeed(pet.value, !speech.talking.value && present.peek());
    if (need) untracked(() => speech.say(line(need), { needs: [need] }));
  });
}

/** Tells, at each change of the pet, for how long he has been idle, silent and in view. */
export function watchQuiet(
  { pet, speech }: Pick<PetGame, 'pet' | 'speech'>,
  inView: ReadonlySignal<boolean>,
  onQuiet: (quietMs: number, pet: Pet) => void,
): void {
  let since = Infinity;
  pet.subscribe((now) => {
    const isQuiet = now.activity === 'idle' && !now.awaitsPlayer && !speech.talking.peek() && inView.peek();
    since = isQuiet ? Math.min(since, now.at) : Infinity;
    if (isQuiet) onQuiet(now.at - since, now);
  });
}

/** What stays in his bubble between lines, to explain why he is not awake. */
export function lastingRemark(pet: Pet): 'packed' | 'dozed' | undefined {
  if (pet.holiday === 'chosen') return 'packed';
  return pet.dozing && pet.activity === 'sleeping' ? 'dozed' : undefined;
}
