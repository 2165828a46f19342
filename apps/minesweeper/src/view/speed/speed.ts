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

const readingOf = (speed: Speed) => ({
  time: formatHundredths(speed.ms.value),
  pace: `${formatSpeed(speed.bbbv.value, speed.ms.value)} ${moreText.value.figures.speed}`,
});

/** There is no room for a third counter, so the pace is the clock's caption. */
function clock(speed: Speed): unknown {
  const { time, pace } = readingOf(speed);
  return html`
    <div class="counter exact" ${styles({ '--digits': time.length - 0.5 })}>
      <span class="pace">${pace}</span><b role="timer" aria-label=${text.value.seconds}>${time}</b>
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

/** Each gives undefined while the speed setting is off. */
export function createSpeedView(app: App) {
  const speed = createSpeed(app);
  return {
    clock: () => (speed.isOn.value ? clock(speed) : undefined),
    reading: () => (speed.isOn.value ? readingOf(speed) : undefined),
    totals: () => (speed.isOn.value ? totals(speed) : undefined),
  };
}
