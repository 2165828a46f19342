// Review takes over the screen. The game in hand waits behind it, paused.
import { button, counter, iconButton } from '@igroteka/ui-kit/controls';
import { formatClock } from '@igroteka/ui-kit/format';
import { layout } from '@igroteka/ui-kit/layout';
import { lazily } from '@igroteka/ui-kit/lazy';
import { forgetParameter } from '@igroteka/ui-kit/parameters';
import { mayReplace } from '@igroteka/ui-kit/puzzle-page';
import { takeover, type PuzzleScreen } from '@igroteka/ui-kit/puzzle-screen';
import { bindPlayerKeys, playerText } from '@igroteka/ui-kit/puzzle/player';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, effect } from '@preact/signals-core';
import { html } from 'lit-html';
import { isSolved, type Tiles } from '../../rules/board.ts';
import type { Log } from '../../rules/game.ts';
import { createReview, type Review } from '../../state/review.ts';
import { newGame } from '../../state/session.ts';
import { text } from '../../text/index.ts';
import { resultText } from '../../text/result.ts';
import type { App } from '../app.ts';
import { createBoard } from '../board/board.ts';
import { rescueFocus } from '../focus.ts';
import { dressBoard, slideMs } from '../stage.ts';
import { createReviewCard } from './card.ts';
import './review.css';

function leave(): void {
  takeover.value = undefined;
}

async function tryFrom({ session }: App, tiles: Tiles): Promise<void> {
  if (await mayReplace(session)) session.start({ tiles, ranked: false });
}

const tool: typeof iconButton = (options) => (layout.value === 'wide' ? button : iconButton)(options);

const status = (app: App, log: Log, { shown }: Review): unknown => html`
  ${counter({
    label: text.value.time, icon: 'clock', value: formatClock(shown.value.ms.value, 2), timer: true,
  })}
  ${counter({ label: text.value.moves, icon: 'moves', value: shown.value.state.value.moves })}
  <div class="row review-tools">
    ${tool({
      icon: 'share',
      label: text.value.menu.share,
      onClick: () => lazily(() => import('../dialogs/share.ts'), ({ shareGame }) => shareGame(app, log)),
    })}
    ${tool({ icon: 'close', label: resultText.value.leave, onClick: leave })}
  </div>`;

const actions = (app: App, tiles: Tiles): unknown => html`
  ${button({
    label: playerText.value.tryFromHere,
    disabled: isSolved(tiles),
    onClick: () => { void tryFrom(app, tiles); },
  })}
  ${button({ label: kitText.value.newGame, onClick: () => newGame(app.session) })}`;

export function openReview(app: App, log: Log): void {
  const { session } = app;
  const review = createReview(log);
  const board = createBoard({ playable: false });
  const tiles = computed(() => review.shown.value.state.value.tiles);
  const screen: Partial<PuzzleScreen> = {
    status: () => status(app, log, review),
    board: () => html`<div class="table">${board.element}</div>`,
    card: createReviewCard(review),
    actions: () => actions(app, tiles.value),
  };
  const bindings = [
    effect(() => board.show(tiles.value, slideMs(app))),
    effect(() => bindPlayerKeys(review.shown.value, leave)),
    dressBoard(app, board),
  ];

  const gameId = session.id.peek();
  takeover.value = screen;
  app.helper.peek()?.assistant.stop();
  session.pause(true);
  review.analyse();
  rescueFocus('.review');

  const unbind = effect(() => {
    if (takeover.value === screen && session.id.value === gameId) return;
    [...bindings, unbind, review.close].forEach((end) => end());
    if (takeover.peek() === screen) leave();
    if (takeover.peek()) return;
    forgetParameter('replay');
    session.pause(false);
    rescueFocus();
  });
}
