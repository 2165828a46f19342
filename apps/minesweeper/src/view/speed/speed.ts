// A speed player's clock, and the totals of their latest games.
import { counter, figures } from '@igroteka/ui-kit/controls';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { formatHundredths } from '@igroteka/ui-kit/language/format';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { effect } from '@preact/signals-core';
import { html } from 'lit-html';
import { createSpeed, type Speed } from '../../state/speed.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatSpeed } from '../play/figures.ts';
import './speed.css';

/** A phone has no room for a third counter, so there the pace is the clock's caption. */
function clock({ layout }: Viewport, speed: Speed): unknown {
  const words = { seconds: text.value.seconds, speed: moreText.value.figures.speed };
  const time = formatHundredths(speed.ms.value);
  const pace = formatSpeed(speed.bbbv.value, speed.ms.value);
  return layout.value === 'wide' ? html`
    ${counter({
      label: words.seconds, icon: 'clock', value: time, timer: true,
    })}
    <div class="pace">${counter({ label: words.speed, icon: 'bolt', value: pace })}</div>` : html`
    <div class="counter exact" ${styles({ '--digits': time.length - 0.5 })}>
      <span class="pace">${pace} ${words.speed}</span><b role="timer" aria-label=${words.seconds}>${time}</b>
    </div>`;
}

function totals(speed: Speed): unknown {
  const words = moreText.value.speed;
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

/** Both views give undefined while the speed setting is off. */
export function createSpeedView(app: App): Record<'clock' | 'totals', () => unknown> {
  const speed = createSpeed(app);
  effect(() => {
    document.documentElement.toggleAttribute('data-speed', speed.isOn.value);
  });
  return {
    clock: () => (speed.isOn.value ? clock(app.page.viewport, speed) : undefined),
    totals: () => (speed.isOn.value ? totals(speed) : undefined),
  };
}
