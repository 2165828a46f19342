// What a move sounds and feels like, and what a screen reader is told of it.
import { createAudio } from '@igroteka/game-core/audio';
import { formatSeconds } from '@igroteka/ui-kit/language/format';
import { announce, dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { minesLeft } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import { outcomeText } from '../../text/outcome.ts';
import type { App } from '../app.ts';
import { withCoach } from '../depth.ts';

const FLAG_BUZZ_MS = 20;
const AREA_CELLS = 6;
const MARKS = { flag: 'flag', question: 'question', unmark: 'covered' } as const;

function buzz(): void {
  // Safari has no vibration, and a browser logs an error for one before the first whole tap.
  const { vibrate, userActivation } = navigator as Partial<Navigator>;
  if (userActivation?.hasBeenActive !== false) vibrate?.call(navigator, [FLAG_BUZZ_MS]);
}

export function giveFeedback(app: App): void {
  const { session, page, board } = app;
  const audio = createAudio(() => import('./sounds.ts'), page.preferences.loudness);

  board.lastPlay.subscribe((played) => {
    if (!played) return;
    const { event: { kind, value, at }, before, after } = played;
    const words = outcomeText.value;
    const opened = after.opened - before.opened;
    if (after.phase === 'won') {
      audio.play('win');
      announce(words.cleared(formatSeconds(at)));
      import('@igroteka/ui-kit/controls/confetti')
        .then(({ celebrate }) => celebrate(board.field.curtain, page.viewport), () => undefined);
    } else if (after.phase === 'lost') {
      audio.play('lose');
      announce(words.blown);
    } else if (kind === 'flag' || kind === 'question' || kind === 'unmark') {
      audio.play(kind === 'flag' ? 'flag' : 'unflag');
      announce(words.marked(text.value.looks[MARKS[kind]], minesLeft(after)));
      if (kind === 'flag') buzz();
    } else if (opened > 0) {
      // A higher clue rings higher.
      audio.play(opened < AREA_CELLS ? 'open' : 'area', { rate: 1 + after.cells[value] * 0.06 });
      announce(opened === 1 && kind === 'open' ? String(after.cells[value]) : words.opened(opened));
    }
  });

  session.phase.subscribe((phase) => {
    if (phase === 'lost') withCoach(app);
  });
  app.play.dealing.subscribe((dealing) => {
    if (dealing.name !== 'failed') dismiss('deal');
    else {
      const words = () => outcomeText.value.notFound[dealing.wanted];
      const action = { label: () => words().offer, run: dealing.settle };
      notify(() => words().cause, { key: 'deal', action });
    }
  });
}
