// The screen under `controls=minimal`: the board, its counters, one line and three controls.
import './minimal.css';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { html, nothing } from 'lit-html';
import type { AppTypes, PuzzleApp, Screen } from '../definition.ts';
import { newGameButton, restoreButton } from './controls.ts';

export interface MinimalParts extends Pick<Screen, 'onKey'> {
  counters: View;
  /** What is said under the board: the result, above all. */
  line: View;
  /** The third control, if play needs one. */
  tool?: View;
}

export function minimalScreen<T extends AppTypes>(
  app: PuzzleApp<T>,
  full: Screen,
  parts: MinimalParts,
): Screen {
  const { session, stage, page } = app;

  // «Продолжить», on a covered board, and «Вернуть партию» each take the third place.
  function third(): unknown {
    if (stage.covered.value) return nothing;
    return session.canRestore.value ? restoreButton(app) : parts.tool?.();
  }

  return {
    ...full,
    status: () => html`${parts.counters()}${soundSwitch(page.preferences)}`,
    card: () => html`<p class="line" role="status">${parts.line()}</p>`,
    cardName: () => undefined,
    actions: () => html`${newGameButton(app, 'accent')}${third()}`,
    onKey: parts.onKey,
  };
}
