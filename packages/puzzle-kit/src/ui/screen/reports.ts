// What a puzzle tells its player and its embedding host of its own accord.
import { emit } from '@igroteka/ui-kit/embed/host';
import { dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import type { Session } from '../../model/session.ts';
import { isOver } from '../../model/log.ts';

export function reportWorkerFailure(failed: boolean): void {
  if (failed) notify(() => kitText.value.workerFailed, { key: 'worker' });
  else dismiss('worker');
}

/** Fires the embed's `start` on the first move and its `end` on the last. */
export function reportToHost<Deal, Kind extends string, State>(
  session: Session<Deal, Kind, State>,
): void {
  const { phase, score } = session.puzzle;
  session.onPlay(({ before, after }) => {
    const { category, moves, ranked } = score(after);
    if (phase(before) === 'ready' && phase(after) !== 'ready') emit('start', { category });
    if (!isOver(phase(before)) && isOver(phase(after))) {
      emit('end', {
        result: phase(after), won: phase(after) === 'won', category, ms: session.elapsed(), moves, ranked,
      });
    }
  });
}
