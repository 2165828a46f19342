import type { Screen } from '@igroteka/puzzle-kit/ui/definition';
import { minimalScreen } from '@igroteka/puzzle-kit/ui/screen/minimal';
import { html, nothing } from 'lit-html';
import './minimal.css';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { takeBoardKey } from '../board/keyboard.ts';
import { counters } from './status.ts';
import { cheer } from './win.ts';

function goal({ gallery }: App): unknown {
  const picture = gallery.shown.value;
  return picture ? html`<img class="small-goal" src=${picture.address} alt=${text.value.preview}>` : nothing;
}

export const minimal = (app: App, full: Screen): Screen => minimalScreen(app, full, {
  counters: () => html`${counters(app)}${goal(app)}`,
  line: () => (app.currentGame.phase.value === 'won' ? cheer(app) : nothing),
  onKey: (event) => takeBoardKey(app, event),
});
