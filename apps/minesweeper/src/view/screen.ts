import { isEmbedded } from '@igroteka/ui-kit/embed/host';
import { createPuzzleScreen } from '@igroteka/puzzle-kit/ui/screen/layout';
import { showShell } from '@igroteka/ui-kit/page/shell';
import { text } from '../text/index.ts';
import { actions } from './actions.ts';
import type { App } from './app.ts';
import { card } from './card.ts';
import { menuOf } from './parts.ts';
import { levelTabs, status } from './status.ts';
import './screen.css';

const CRAMPED_WIDTH = 380;
const LOW_HEIGHT = 700;

/** Marks the page for the styles. An embed's height follows its content, so it is never low. */
function markRoom(app: App): void {
  const { documentElement: root } = document;
  root.toggleAttribute('data-cramped', app.page.viewport.layout.peek() === 'row' || window.innerWidth <= CRAMPED_WIDTH);
  root.toggleAttribute('data-low', !isEmbedded() && app.page.viewport.layout.peek() !== 'wide' && window.innerHeight < LOW_HEIGHT);
}

export function showScreen(app: App): void {
  markRoom(app);
  window.addEventListener('resize', () => markRoom(app));
  showShell(app.page, {
    title: () => text.value.title,
    middle: () => levelTabs(app),
    menu: () => menuOf(app),
    newGame: () => app.newGame(),
    main: createPuzzleScreen({
      status: () => status(app),
      board: () => app.board.field.element,
      card: () => card(app),
      actions: () => actions(app),
      ratio: app.board.ratio,
    }),
  });
}
