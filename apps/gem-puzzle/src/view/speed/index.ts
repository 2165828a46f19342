// All that a speed solver adds to the play screen. It loads once «Точные результаты» is on.
import { createElement, mount, type View } from '@igroteka/ui-kit/controls/mount';
import { createSitting } from '../../state/sitting.ts';
import type { App, SpeedView } from '../app.ts';
import { runClock } from './clock.ts';
import { sittingPanel, sittingStrip } from './sitting.ts';
import { splitsTable } from './splits.ts';
import './speed.css';

/** Each part draws itself, so that a move redraws none of them. */
export function createSpeedView(app: App, closed: AbortSignal): SpeedView {
  const { stage, board, page } = app;
  const sitting = createSitting(app);

  function part(className: string, view: View): HTMLElement {
    const element = createElement('div', className);
    closed.addEventListener('abort', mount(element, view));
    return element;
  }

  function onKey(event: KeyboardEvent): boolean {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
    const isOurs = event.key === ' ' && isPlain && stage.mode.peek().name === 'play' && !stage.covered.peek();
    if (isOurs && !event.repeat) app.newGame();
    return isOurs;
  }

  closed.addEventListener('abort', sitting.close);
  // A focused cell would keep Space for itself. Enter still pushes it.
  board.element.addEventListener('keydown', (event) => {
    if (onKey(event)) event.preventDefault();
  }, { signal: closed });

  return {
    onKey,
    optima: sitting.optima,
    clock: part('exact-clock', runClock(app, closed)),
    sitting: part('sitting-place', () => (
      page.viewport.layout.value === 'wide' ? sittingPanel(sitting) : sittingStrip(app, sitting)
    )),
    splits: part('card splits-place', () => splitsTable(app, sitting)),
  };
}
