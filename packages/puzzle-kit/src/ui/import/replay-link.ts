// Opens a replay link at the start of its game, and offers to play the board before watching.
import { dateKey } from '@igroteka/game-core/calendar';
import { closeDialogs } from '@igroteka/ui-kit/controls/dialog';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';
import { puzzleMoreText } from '../../text/index.ts';
import { showAfterWarning } from '../warnings.ts';
import type { Importer } from './read.ts';

const NOTICE = 'replay-link';
const words = () => puzzleMoreText.value.replayLink;

/** Runs `action` once, when the signal is true. */
function when(isTime: ReadonlySignal<boolean>, action: () => void): void {
  effect(function check() {
    if (!isTime.value) return;
    this.dispose();
    queueMicrotask(action);
  });
}

/** `board` is the log's board as a given one. */
export async function openReplayLink<T extends PuzzleTypes>(
  { puzzle: { currentGame, stage, rules }, dailyDeal, review }: Importer<T>,
  log: LogOf<T>,
  board: T['deal'] | undefined,
): Promise<void> {
  const watch = (): unknown => review(log, { position: 0 });

  function offerReplayAfterwards(): void {
    const game = currentGame.id.peek();
    const isOtherGame = computed(() => currentGame.id.value !== game);
    when(computed(() => isOtherGame.value || currentGame.result.value !== undefined), () => {
      if (isOtherGame.peek()) return;
      const action = { label: () => words().watch, run: watch };
      notify(() => words().after, { key: NOTICE, action });
      when(isOtherGame, () => dismiss(NOTICE));
    });
  }

  /** Today's daily board is played as that, so that it can earn its star. */
  async function tryBoard(): Promise<void> {
    const today = dailyDeal(dateKey(new Date()));
    closeDialogs();
    stage.leave();
    if (rules.reveals(log, rules.begin(today))) {
      await currentGame.startDaily(today);
      offerReplayAfterwards();
    } else {
      await showAfterWarning(currentGame, dailyDeal, log, () => {
        currentGame.start(board);
        offerReplayAfterwards();
      });
    }
  }

  closeDialogs();
  await watch();
  if (board === undefined) return;
  notify(() => words().before, {
    key: NOTICE, action: { label: () => words().play, run: () => { void tryBoard(); } },
  });
  const replay = computed(() => {
    const shown = stage.mode.value.replay?.value;
    return shown?.log === log ? shown : undefined;
  });
  when(computed(() => replay.value !== undefined), () => {
    when(computed(() => replay.value?.position.value !== 0), () => dismiss(NOTICE));
  });
}
