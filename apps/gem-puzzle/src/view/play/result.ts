// The sliding puzzle's share of the result sheet.
import { createResultSheet } from '@igroteka/puzzle-kit/ui/result';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { moreText, text } from '../../text/index.ts';
import { isSpeedMode, showReview, type App } from '../app.ts';
import { headline } from '../screen/card.ts';
import { seriesSummary } from '../speed/series.ts';
import './result.css';

/** `speed` gives speed mode's own details, and undefined while that is off. */
export const createResult = (app: App, speed: View): View => (
  createResultSheet(app, app.features, {
    headline,
    name: () => text.value.title,
    other: 'minesweeper',
    orders: ['ms', 'moves'],
    solved: () => moreText.value.result.solved,
    isExact: () => isSpeedMode(app),
    details: () => speed() ?? seriesSummary(app.currentGame.log.value, false),
    review: () => showReview(app.features, app.currentGame.log.peek()),
  })
);
