import type { Screen } from '@igroteka/puzzle-kit/ui/definition';
import { minimalScreen } from '@igroteka/puzzle-kit/ui/screen/minimal';
import { button } from '@igroteka/ui-kit/controls';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { tip } from './card.ts';
import { counters } from './status.ts';

function line(app: App): unknown {
  const result = app.currentGame.result.value;
  if (!result) return tip(app);
  return result.won ? html`<em>${text.value.won}</em>` : text.value.lost;
}

export const minimal = (app: App, full: Screen): Screen => minimalScreen(app, full, {
  counters: () => counters(app),
  line: () => line(app),
  tool: () => button({
    label: text.value.flag,
    icon: 'flag',
    pressed: app.play.flagging.value,
    onClick: () => app.play.setFlagging(!app.play.flagging.peek()),
  }),
  onKey: (event) => !app.stage.covered.peek() && app.board.field.takeKey(event),
});
