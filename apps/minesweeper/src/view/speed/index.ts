// A speed player's clock, and the panel of their sitting.
import { counter, figures } from '@igroteka/ui-kit/controls';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { formatHundredths } from '@igroteka/ui-kit/language/format';
import { effect } from '@preact/signals-core';
import { html } from 'lit-html';
import { createSpeed, type Speed } from '../../state/speed.ts';
import { text } from '../../text/index.ts';
import { speedText } from '../../text/speed.ts';
import type { App, SpeedView } from '../app.ts';
import { formatSpeed } from '../screen/figures.ts';
import './speed.css';

/** A phone has no room for a third counter, so there the pace is the clock's caption. */
function clock({ page }: App, speed: Speed): unknown {
  const words = text.value;
  const time = formatHundredths(speed.ms.value);
  const pace = formatSpeed(speed.bbbv.value, speed.ms.value);
  return page.viewport.layout.value === 'wide' ? html`
    ${counter({
      label: words.seconds, icon: 'clock', value: time, timer: true,
    })}
    <div class="pace">${counter({ label: words.speed, icon: 'bolt', value: pace })}</div>` : html`
    <div class="counter exact" ${styles({ '--digits': time.length - 0.5 })}>
      <span class="pace">${pace} ${words.speed}</span><b role="timer" aria-label=${words.seconds}>${time}</b>
    </div>`;
}

function sitting(speed: Speed): unknown {
  const words = speedText.value;
  const {
    games, wins, bestMs, averageMs,
  } = speed.sitting.value;
  const time = (ms?: number): string => (ms === undefined ? '—' : formatHundredths(ms));
  return html`<section class="sitting" aria-label=${words.sitting}>
    <h2>${words.sitting}</h2>
    ${figures([
      [words.games, games],
      [words.wins, wins],
      [words.best, time(bestMs)],
      [words.mean, time(averageMs)],
    ])}
  </section>`;
}

export function attachSpeed(app: App): void {
  const speed = createSpeed(app);
  const view: SpeedView = { clock: () => clock(app, speed), sitting: () => sitting(speed) };
  effect(() => {
    app.speed.value = speed.isOn.value ? view : undefined;
  });
}
