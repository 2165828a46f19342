// A speed player's clock, and the totals of their latest games.
import { figures } from '@igroteka/ui-kit/controls';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { formatHundredths } from '@igroteka/ui-kit/language/format';
import { html } from 'lit-html';
import { createSpeed, type Speed } from '../../state/speed.ts';
import { moreText, text } from '../../text/index.ts';
import type { App } from '../app.ts';
import { formatSpeed } from '../play/figures.ts';
import './speed.css';

/** There is no room for a third counter, so the pace is the clock's caption. */
function clock(speed: Speed): unknown {
  const time = formatHundredths(speed.ms.value);
  const pace = formatSpeed(speed.bbbv.value, speed.ms.value);
  return html`
    <div class="counter exact" ${styles({ '--digits': time.length - 0.5 })}>
      <span class="pace">${pace} ${moreText.value.figures.speed}</span><b role="timer" aria-label=${text.value.seconds}>${time}</b>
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
  return {
    clock: () => (speed.isOn.value ? clock(speed) : undefined),
    totals: () => (speed.isOn.value ? totals(speed) : undefined),
  };
}
