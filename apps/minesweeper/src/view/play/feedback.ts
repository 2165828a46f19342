// What a move sounds and feels like, and what a screen reader is told of it.
import { createAudio } from '@igroteka/game-core/audio';
import {
  melody, mix, noise, tone,
} from '@igroteka/game-core/audio/synth';
import { afterPaint } from '@igroteka/game-core/scheduling';
import { celebrate } from '@igroteka/ui-kit/controls/confetti';
import { formatDuration } from '@igroteka/ui-kit/language/format';
import { announce, dismiss, notify } from '@igroteka/ui-kit/page/notices';
import { minesLeft } from '../../rules/game.ts';
import type { Play } from '../../state/play.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';

const sounds = {
  /** A spade in soft ground. */
  open: () => mix([
    { sound: tone({ hz: 520, toHz: 300, seconds: 0.09 }) },
    { sound: noise({ cutoffHz: 1800, seconds: 0.06 }), gain: 0.5 },
  ], 0.4),
  /** A rustle, with drops running up the scale as the area spreads. */
  area: () => mix([
    { sound: noise({ cutoffHz: 1400, seconds: 0.3 }), gain: 0.5 },
    ...[392, 494, 587, 784].map((hz, index) => ({
      sound: tone({ hz, seconds: 0.16 }), at: index * 0.045,
    })),
  ], 0.45),
  flag: () => mix([
    { sound: noise({ cutoffHz: 5000, seconds: 0.03 }), gain: 0.5 },
    { sound: tone({ hz: 740, toHz: 1180, seconds: 0.12 }), at: 0.015 },
  ], 0.4),
  unflag: () => mix([{ sound: tone({ hz: 900, toHz: 560, seconds: 0.11 }) }], 0.3),
  win: () => melody([3, 7, 10, 15, 10, 15, 19]),
  /** One thump, and smaller ones as the other mines go off. */
  lose: () => mix([
    { sound: tone({ hz: 150, toHz: 42, seconds: 0.7 }) },
    { sound: noise({ cutoffHz: 700, seconds: 0.8 }), gain: 1.4 },
    ...[0.3, 0.52, 0.7].map((at, index) => ({
      sound: noise({ cutoffHz: 500 - 100 * index, seconds: 0.35 }), at, gain: 0.6 - 0.15 * index,
    })),
  ], 0.7),
};

const FLAG_BUZZ_MS = 20;
const AREA_CELLS = 6;
const MARKS = {
  flag: 'flag', flagAround: 'flag', question: 'question', unmark: 'covered',
} as const;

function buzz(): void {
  // Safari has no vibration, and a browser logs an error for one before the first whole tap.
  const { vibrate, userActivation } = navigator as Partial<Navigator>;
  if (userActivation?.hasBeenActive !== false) vibrate?.call(navigator, [FLAG_BUZZ_MS]);
}

const announceAfterPaint = (words: string): void => afterPaint(() => announce(words));

export function giveFeedback({ page, board }: Pick<App, 'page' | 'board'>): void {
  const audio = createAudio(sounds, page.preferences.loudness, page.viewport.wasTouched());

  board.lastPlay.subscribe((played) => {
    if (!played) return;
    const { event: { kind, value, at }, before, after } = played;
    const words = moreText.value.result;
    const opened = after.opened - before.opened;
    if (after.phase === 'won') {
      audio.play('win');
      announceAfterPaint(words.cleared(formatDuration(at)));
      celebrate(board.field.overlay, page.viewport);
    } else if (after.phase === 'lost') {
      audio.play('lose');
      announceAfterPaint(words.blown);
    } else if (kind === 'flag' || kind === 'flagAround' || kind === 'question' || kind === 'unmark') {
      audio.play(MARKS[kind] === 'flag' ? 'flag' : 'unflag');
      announceAfterPaint(words.marked(text.value.looks[MARKS[kind]], minesLeft(after)));
      if (MARKS[kind] === 'flag') buzz();
    } else if (opened > 0) {
      // A higher clue rings higher.
      audio.play(opened < AREA_CELLS ? 'open' : 'area', { rate: 1 + after.cells[value] * 0.06 });
      announceAfterPaint(opened === 1 && kind === 'open' ? String(after.cells[value]) : words.opened(opened));
    }
  });
}

/** A search that fails sooner has tried all that it can. A longer one was cut short. */
const LONG_SEARCH_MS = 2000;

/**
 * Tells the player when no board of the wanted kind was found. A tricky search that was cut short
 * is offered once more; otherwise the offer is an easier kind.
 */
export function offerEasierBoard(state: Play['dealing']): void {
  let startedAt = performance.now();
  let isSecondTry = false;
  state.subscribe((dealing) => {
    if (dealing.name !== 'failed') {
      startedAt = performance.now();
      isSecondTry &&= dealing.name === 'searching';
      dismiss('deal');
      return;
    }
    const { wanted, dealAgain } = dealing;
    const ranOut = wanted === 'tricky' && performance.now() - startedAt > LONG_SEARCH_MS;
    const cutShort = isSecondTry ? 'ranOutAgain' : 'ranOut';
    const words = () => moreText.value.result.notFound[ranOut ? cutShort : wanted];
    isSecondTry = ranOut && !isSecondTry;
    const easier = wanted === 'tricky' ? 'fair' : 'classic';
    const offered = isSecondTry ? wanted : easier;
    const run = (): void => { void dealAgain(offered); };
    notify(() => words().cause, { key: 'deal', action: { label: () => words().offer, run } });
  });
}
