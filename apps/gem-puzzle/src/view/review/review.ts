// The screen of a game under review.
import { button, counter, iconButton } from '@igroteka/ui-kit/controls';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import { mayReplace } from '@igroteka/puzzle-kit/ui/screen/replace-game';
import type { PuzzleScreen } from '@igroteka/puzzle-kit/ui/screen/layout';
import { bindPlayerKeys } from '@igroteka/puzzle-kit/ui/review/player';
import { enterReview, leaveReview } from '@igroteka/puzzle-kit/ui/review/review-mode';
import { playerText } from '@igroteka/puzzle-kit/text/review';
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

async function tryFrom({ session }: App, tiles: Tiles): Promise<void> {
  if (await mayReplace(session)) session.start({ tiles, ranked: false });
}

const tool = (app: App): typeof iconButton => (app.page.viewport.layout.value === 'wide' ? button : iconButton);

const status = (app: App, log: Log, { shown }: Review): unknown => html`
  ${counter({
    label: text.value.time, icon: 'clock', value: formatClock(shown.value.ms.value, 2), timer: true,
  })}
  ${counter({ label: text.value.moves, icon: 'moves', value: shown.value.state.value.moves })}
  <div class="row review-tools">
    ${tool(app)({
      icon: 'share',
      label: text.value.menu.share,
      onClick: () => lazily(() => import('../dialogs/share.ts'), ({ shareGame }) => shareGame(app, log)),
    })}
    ${tool(app)({ icon: 'close', label: resultText.value.leave, onClick: leaveReview })}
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
  leaveReview();
  // A review shows the way home, which is help if it starts from the board being played.
  const inHand = session.state.peek();
  if ([inHand.deal, inHand].some(({ tiles }) => tiles.join() === log.deal.tiles.join())) session.play('assist');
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
    effect(() => bindPlayerKeys(review.shown.value, leaveReview)),
    dressBoard(app, board),
  ];

  app.helper.peek()?.assistant.stop();
  enterReview(session, screen, () => {
    [...bindings, review.close].forEach((end) => end());
    rescueFocus();
  });
  review.analyse();
  rescueFocus('.review');
}
