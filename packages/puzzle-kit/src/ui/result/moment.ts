// A win or a loss has a moment on the board, for its own animation, before the result's sheet.
import {
  computed, effect, signal, type ReadonlySignal,
} from '@preact/signals-core';
import type { CurrentGameStatus } from '../../model/current-game.ts';
import type { Result } from '../../model/records.ts';

const MOMENT_MS = { won: 1000, lost: 600 };

/** A result that was loaded, rather than just played, is shown at once. */
export function delayResult(
  game: CurrentGameStatus,
  reducedMotion: ReadonlySignal<boolean>,
): ReadonlySignal<Result | undefined> {
  const shownId = signal<string | undefined>(undefined);
  let playedId: string | undefined;
  effect(() => {
    const result = game.result.value;
    const isFresh = playedId === game.id.value && !reducedMotion.peek();
    playedId = result ? undefined : game.id.value;
    const show = (): void => { shownId.value = result?.id; };
    // An empty animation keeps time with the board's, as a timer would not on a busy page.
    const moment = result && isFresh && document.body.animate(null, MOMENT_MS[result.won ? 'won' : 'lost']);
    if (moment) moment.onfinish = show;
    else show();
    return () => { if (moment) moment.cancel(); };
  });
  return computed(() => (game.result.value?.id === shownId.value ? game.result.value : undefined));
}
