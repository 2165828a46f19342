import type { View } from '@igroteka/ui-kit/controls/mount';
import { formatClock, formatExactClock } from '@igroteka/ui-kit/language/format';
import { effect, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { App } from '../app.ts';

/** The length of `,37`. */
const FRACTION = 3;

/** The clock of the game in hand, to a hundredth. It asks for frames only while it runs. */
export function runClock({ session }: App, closed: AbortSignal): View {
  const ms = signal(0);
  closed.addEventListener('abort', effect(() => {
    const isRunning = session.phase.value === 'playing' && !session.paused.value;
    let frame = 0;
    function tick(): void {
      ms.value = session.elapsed();
      if (isRunning) frame = requestAnimationFrame(tick);
    }
    // One stopped game may take the place of another.
    if (session.id.value) tick();
    return () => cancelAnimationFrame(frame);
  }));
  return () => html`${formatClock(ms.value, 2)}<small>${formatExactClock(ms.value).slice(-FRACTION)}</small>`;
}
