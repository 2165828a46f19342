// What the player is told when the solver's worker fails or keeps silent.
import type { Delay } from '@igroteka/game-core/search/runner';
import { dismiss, notify, showWaiting } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { puzzleText } from '../text/index.ts';

export function reportWorkerFailure(failed: boolean): void {
  if (failed) notify(() => puzzleText.value.workerFailed, { key: 'worker' });
  else dismiss('worker');
}

export function createDelayReport(): (delay: Delay, retry: () => void) => void {
  let hideSign: (() => void) | undefined;
  return (delay, retry) => {
    hideSign?.();
    dismiss('worker-delay');
    if (delay === 'slow') hideSign = showWaiting();
    if (delay !== 'stuck') return;
    notify(() => puzzleText.value.workerStuck, {
      key: 'worker-delay', action: { label: () => kitText.value.retry, run: retry },
    });
  };
}
