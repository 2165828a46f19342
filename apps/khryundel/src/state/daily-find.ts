// The day's first visit brings a surprise: a find, a dream or a guest. He digs it up in a quiet
// moment, shows it for a while, and puts it away; a press on it takes the next step at once.
import { dateKey } from '@igroteka/game-core/calendar';
import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import {
  feastOn, visit, type DailySurprise, type Feast,
} from '../rules/finds.ts';
import { isAwake, SECOND } from '../rules/pet.ts';
import type { PetGame } from './game.ts';

const SHOWN_FOR = 10 * SECOND;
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
  present: ReadonlySignal<boolean>,
  steps: FindSteps,
): DailyFind {
  const shown = signal<DailyFind['shown']['value']>();
  const today = computed(() => dateKey(new Date(pet.value.at)));
  const bornOn = computed(() => dateKey(new Date(pet.value.bornAt)));
  const feast = computed(() => feastOn(today.value, bornOn.value));
  const canShow = computed(() => pet.value.pace === 'normal' && isAwake(pet.value));
  let dugAt = 0;
  let isGreetingDue = false;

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
    }
  }

  // Count the day's visit only when he can show the find, or the player would miss it.
  computed(() => present.value && canShow.value && today.value).subscribe((day) => {
    if (!day) return;
    keepsakes.change((before) => {
      const { kept, novelty } = visit(before, day);
      if (novelty) {
        shown.value = { novelty, stage: 'buried' };
        isGreetingDue = true;
      }
      return kept;
    });
  });

  pet.subscribe(({
    activity, awaitsPlayer, age, marks,
  }) => {
    const isFree = activity === 'idle' && !awaitsPlayer && !speech.talking.peek()
      && age - marks.turned >= QUIET_AFTER_WAKING;
    if (!shown.peek() || !isFree || !canShow.peek() || !present.peek()) return;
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
