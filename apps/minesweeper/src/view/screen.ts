import { createPuzzleScreen } from '@igroteka/ui-kit/puzzle-screen';
import { showShell } from '@igroteka/ui-kit/shell';
import { text } from '../text/text.ts';
import { actions } from './actions.ts';
import type { App } from './app.ts';
import { card } from './card.ts';
import { menuOf } from './parts.ts';
import { levelTabs, status } from './status.ts';
import './screen.css';

export function showScreen(app: App): void {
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
