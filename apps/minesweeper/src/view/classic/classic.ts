// «Классика»: grey bevels, a face that follows the game, and counters of seven segments.
import { kitText } from '@igroteka/ui-kit/text';
import { effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { minesLeft } from '../../rules/game.ts';
import { text } from '../../text/index.ts';
import type { App, ClassicFeature } from '../app.ts';
import { face, type FaceMood } from './face.ts';
import { segments } from './segments.ts';
import './counters.css';
import './field.css';

export function create({
  skin, stage, board, features, page, newGame,
}: App): ClassicFeature {
  const isPressing = signal(false);
  board.field.element.addEventListener('pointerdown', ({ button, target }) => {
    isPressing.value = button !== 2 && (target as Element).closest('[data-live]') !== null;
  });
  for (const type of ['pointerup', 'pointercancel', 'blur']) {
    window.addEventListener(type, () => { isPressing.value = false; });
  }
  effect(() => {
    document.documentElement.dataset.skin = skin.isClassic() ? 'classic' : 'meadow';
  });

  function mood(): FaceMood {
    const { phase } = stage.state.value;
    if (phase === 'won' || phase === 'lost') return phase;
    return isPressing.value ? 'tense' : 'calm';
  }

  /** In a review it only reacts. Under minimal controls it takes the place of «Новая игра». */
  function faceButton(): unknown {
    const now = mood();
    const label = page.isMinimal ? kitText.value.newGame : text.value.face;
    return stage.mode.value.name === 'play'
      ? html`<button type="button" class="face" data-face=${now} aria-label=${label} title=${label}
          @click=${() => newGame()}>${face(now)}</button>`
      : html`<span class="face" data-face=${now}>${face(now)}</span>`;
  }

  function clock(): unknown {
    const exact = features.play.value?.speedReading();
    return html`<div class="counter">
      <b role="timer" aria-label=${text.value.seconds}>${segments(exact?.time ?? String(stage.seconds.value))}</b>
      ${exact ? html`<span class="pace">${exact.pace}</span>` : nothing}
    </div>`;
  }

  return {
    counters: (hasClock) => html`
      <div class="counters"><div class="scoreboard">
        <div class="counter">
          <span class="unseen">${text.value.mines}</span><b>${segments(String(minesLeft(stage.state.value)))}</b>
        </div>
        ${faceButton()}
        ${hasClock ? clock() : html`<div class="counter"><b>${segments('')}</b></div>`}
      </div></div>`,
  };
}
