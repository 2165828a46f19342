// Minesweeper's share of the result sheet, and the middle button that starts the next game.
import type { Result } from '@igroteka/puzzle-kit/model/records';
import { createResultSheet } from '@igroteka/puzzle-kit/ui/result';
import { button, figures } from '@igroteka/ui-kit/controls';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { html, nothing } from 'lit-html';
import type { Deal } from '../../rules/deal.ts';
import { boardOf, type Log } from '../../rules/game.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { CoachView } from '../coach/coach.ts';
import { headline } from '../screen/card.ts';
import { speedFigures } from './figures.ts';
import './result.css';

/** The player knows this board now, so the second try sets no record. A daily board stays one. */
const secondTry = (log: Log): Deal => ({ ...boardOf(log), daily: log.deal.daily });

/** 3BV means nothing to a novice, so it is shown only with the speed setting. */
const details = ({ ms, moves, figures: own }: Result, isForSpeed: boolean): unknown => html`
  ${own?.knots ? html`<b class="knots ${isForSpeed ? 'spare' : ''}">${moreText.value.result.untied(own.knots)}</b>` : nothing}
  ${isForSpeed ? html`
    <div title=${moreText.value.figures.bbbv}>${figures(speedFigures(ms, moves, own?.bbbv ?? 0).slice(1))}</div>` : nothing}`;

export function createResult(app: App, coach: CoachView, speedTotals: View): View {
  const { currentGame, features } = app;
  const isExact = (): boolean => app.settings.value.speed === true;
  return createResultSheet(app, features, {
    headline,
    name: () => text.value.title,
    other: 'gem-puzzle',
    isExact,
    orders: ['ms'],
    solved: () => moreText.value.result.solved,
    details: (result) => html`${details(result, isExact())}${speedTotals()}`,
    review() {
      const log = currentGame.log.peek();
      return features.study.use(({ review }) => review(log));
    },
    loss: {
      summary: coach.lossSummary,
      totals: speedTotals,
      retry: () => app.newGame(secondTry(currentGame.log.peek())),
      practise: coach.practiseButton,
      more: () => html`
        ${coach.lossButton()}
        ${button({ label: moreText.value.result.takeBack, onClick: app.play.takeBack })}`,
    },
  });
}

const MIDDLE_BUTTON = 1;

/** The middle button starts the next game from a result, as Space does, with the hand in place. */
export function listenForRestart(isAtResult: () => boolean, newGame: () => void): void {
  // It is the press that counts: the release may be that of the chord which ended the game.
  window.addEventListener('mousedown', (event) => {
    const isOnGame = event.target instanceof Element && event.target.closest('.stage, .result');
    if (event.button !== MIDDLE_BUTTON || !isOnGame || !isAtResult()) return;
    newGame();
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
