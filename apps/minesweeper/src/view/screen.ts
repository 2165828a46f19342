import { embedded } from '@igroteka/ui-kit/host';
import { layout } from '@igroteka/ui-kit/layout';
import { createPuzzleScreen } from '@igroteka/ui-kit/puzzle-screen';
import { showShell } from '@igroteka/ui-kit/shell';
import { text } from '../text/text.ts';
import { actions } from './actions.ts';
import type { App } from './app.ts';
import { card } from './card.ts';
import { menuOf } from './parts.ts';
import { levelTabs, status } from './status.ts';
import './screen.css';

const CRAMPED_WIDTH = 380;
const LOW_HEIGHT = 700;

/** Marks the page for the styles. An embed's height follows its content, so it is never low. */
function markRoom(): void {
  const { documentElement: root } = document;
  root.toggleAttribute('data-cramped', layout.peek() === 'row' || window.innerWidth <= CRAMPED_WIDTH);
  root.toggleAttribute('data-low', !embedded && layout.peek() !== 'wide' && window.innerHeight < LOW_HEIGHT);
}

export function showScreen(app: App): void {
  markRoom();
  window.addEventListener('resize', markRoom);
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
