import { followClock } from '@igroteka/puzzle-kit/model/speed';
import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock, formatExactClock } from '@igroteka/ui-kit/language/format';
import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { App } from '../app.ts';

/** The length of `,37`. */
const FRACTION = 3;

/** The clock of the current game, to a hundredth. */
export function runClock({ session }: App, closed: AbortSignal): View {
  const ms = signal(0);
  closed.addEventListener('abort', followClock(session, (now) => { ms.value = now; }));
  return () => html`${formatClock(ms.value, 2)}<small>${formatExactClock(ms.value).slice(-FRACTION)}</small>`;
}
