// The day's first visit brings a surprise: a find, a dream or a guest. He digs it up in a quiet
// moment, shows it for a while, and puts it away; a press on it takes the next step at once.
// Until it has been seen, the save says so, and a reload buries it again.
import { dateKey } from '@igroteka/game-core/calendar';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import {
  feastOn, latestSurprise, visit, type DailySurprise, type Feast,
} from '../rules/finds.ts';
import { isAwake, SECOND } from '../rules/pet.ts';
import type { PetGame } from './game.ts';

const SHOWN_FOR = 10 * SECOND;
/** Once it has been out for this long, the player has seen it. */
const SEEN_AFTER = 3 * SECOND;
/** A second press so soon is the other half of a double click. */
const LEAST_SHOWN = SECOND;
/** His greeting on waking comes in the same batch as the pet, and possibly after it. */
const QUIET_AFTER_WAKING = 2 * SECOND;

export interface DailyFind {
  today: ReadonlySignal<string>;
  feast: ReadonlySignal<Feast | undefined>;
  /** It is `buried` until he has dug it up, and gone once it has taken its place. */
  shown: ReadonlySignal<{ novelty: DailySurprise; stage: 'buried' | 'dug' } | undefined>;
  /** Only the real pig finds things, and only awake. */
  canShow: ReadonlySignal<boolean>;
  press: () => void;
}

/** The steps of the showing, for the view to give words and motions. */
export interface FindSteps {
  onFeast: (feast: Feast) => void;
  onDig: (surprise: DailySurprise) => void;
  onPutAway: (surprise: DailySurprise) => void;
}

export function createDailyFind(
  { pet, keepsakes, speech }: Pick<PetGame, 'pet' | 'keepsakes' | 'speech'>,
  /** The room is on screen, with no dialog over it. */
  inView: ReadonlySignal<boolean>,
  steps: FindSteps,
): DailyFind {
  const shown = signal<DailyFind['shown']['value']>();
  const today = computed(() => dateKey(new Date(pet.value.at)));
  const bornOn = computed(() => dateKey(new Date(pet.value.bornAt)));
  const feast = computed(() => feastOn(today.value, bornOn.value));
  const canShow = computed(() => pet.value.pace === 'normal' && isAwake(pet.value));
  let dugAt = 0;
  let isGreetingDue = false;

  function markSeen(): void {
    if (keepsakes.kept.peek().unshownOn) keepsakes.change((kept) => ({ ...kept, unshownOn: '' }));
  }

  /** Digs up what is buried, or puts away what has been shown for at least `shownFor`. */
  function takeNextStep(shownFor: number): void {
    const now = shown.peek();
    if (now?.stage === 'buried') {
      dugAt = pet.peek().at;
      shown.value = { ...now, stage: 'dug' };
      steps.onDig(now.novelty);
    } else if (now && pet.peek().at - dugAt >= shownFor) {
      steps.onPutAway(now.novelty);
      shown.value = undefined;
      markSeen();
    }
  }

  // Count the day's visit only when he can show the find, or the player would miss it.
  computed(() => inView.value && canShow.value && today.value).subscribe((day) => {
    if (!day) return;
    keepsakes.change((before) => {
      const { kept, novelty } = visit(before, day);
      const isOwed = kept.unshownOn === day && !shown.peek();
      const surprise = novelty ?? (isOwed ? latestSurprise(kept) : undefined);
      if (surprise) {
        shown.value = { novelty: surprise, stage: 'buried' };
        isGreetingDue = true;
      }
      return kept;
    });
  });
  // Another tab has shown it.
  keepsakes.kept.subscribe(({ unshownOn }) => {
    if (!unshownOn && shown.peek()?.stage === 'buried') shown.value = undefined;
  });

  pet.subscribe(({
    activity, awaitsPlayer, age, at, marks,
  }) => {
    if (shown.peek()?.stage === 'dug' && at - dugAt >= SEEN_AFTER) markSeen();
    const isFree = activity === 'idle' && !awaitsPlayer && !speech.talking.peek()
      && age - marks.turned >= QUIET_AFTER_WAKING;
    if (!shown.peek() || !isFree || !canShow.peek() || !inView.peek()) return;
    const greeting = isGreetingDue && feast.peek();
    isGreetingDue = false;
    if (greeting) steps.onFeast(greeting);
    else takeNextStep(SHOWN_FOR);
  });

  return {
    today,
    feast,
    shown,
    canShow,
    press() {
      speech.moveOn();
      takeNextStep(LEAST_SHOWN + 1);
    },
  };
}
