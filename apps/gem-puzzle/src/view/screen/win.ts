import { unrankedNote } from '@igroteka/puzzle-kit/ui/screen/controls';
import { formatClock } from '@igroteka/ui-kit/language/format';
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';

export function cheer({ session }: App): unknown {
  const { ms = 0, moves = 0 } = session.result.value ?? {};
  const t = text.value;
  return html`<em>${t.hooray}</em> ${t.solved(formatClock(ms))} <span>${t.countMoves(moves)}</span>`;
}

/** The cheer is shown at once; the comparison with the solver and the figures load after it. */
export function createWinCard(app: App): View {
  const { session } = app;
  const details = signal<View | undefined>(undefined);
  effect(() => {
    details.value = undefined;
    if (session.phase.value !== 'won' || !session.id.value) return undefined;
    const shown = new AbortController();
    lazily(() => import('./result.ts'), ({ createDetails }) => {
      if (!shown.signal.aborted) details.value = createDetails(app, shown.signal);
    });
    return () => shown.abort();
  });

  return () => html`
    <section class="card win">
      <h2>${cheer(app)}</h2>
      ${unrankedNote(app)}
      ${details.value?.()}
    </section>`;
}
