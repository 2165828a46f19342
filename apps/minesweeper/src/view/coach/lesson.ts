// The yellow card: pages that the player turns, while the field shows what each one speaks of.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { announce } from '@igroteka/ui-kit/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Game } from '../../rules/game.ts';
import { coachText } from '../../text/coach.ts';
import { text } from '../../text/text.ts';
import type { App } from '../app.ts';
import type { Layer } from '../board.ts';
import type { Page } from './pages.ts';
import './coach.css';

export interface Lesson extends Layer {
  /** Turns the page, if there is another. */
  advance: () => void;
}

export function teach({ board: { field, layers } }: App, { write, past, finish }: {
  /** Called afresh when the language changes. */
  write: () => Page[];
  /** The position in question, where it is not the one in hand. */
  past?: Game;
  /** What the last page's button does, besides closing the card. */
  finish?: () => void;
}): Lesson {
  const pages = computed(write);
  const number = signal(0);
  const page = computed(() => pages.value[number.value]);
  const isLast = (): boolean => number.value === pages.value.length - 1;

  function turnTo(next: number): void {
    number.value = next;
    const { title, body, notes } = page.peek();
    const cell = notes?.at(-1)?.[0];
    const { width } = field.viewport.size();
    if (cell === undefined) {
      announce(`${title}. ${body}`);
      return;
    }
    announce(text.value.cell(Math.floor(cell / width) + 1, (cell % width) + 1, body));
    field.point(cell);
  }

  function close(): void {
    layers.lesson.value = undefined;
    field.focus();
  }

  function proceed(): void {
    if (!isLast()) turnTo(number.peek() + 1);
    else {
      close();
      finish?.();
    }
  }

  const lesson: Lesson = {
    notes: () => new Map(page.value.notes),
    position: past && (() => ({ game: past })),
    advance: () => turnTo(number.peek() + Number(!isLast())),
    card() {
      const words = coachText.value;
      const { title, body, caption } = page.value;
      return html`<section class="card lesson" aria-label=${text.value.hint}>
        <div class="row">
          <h2>${title}${caption ? html` <small>${caption}</small>` : nothing}</h2>
          ${iconButton({
            icon: 'close', label: kitText.value.close, look: 'quiet', onClick: close,
          })}
        </div>
        <p>${body}</p>
        <div class="row fill">
          ${pages.value.length > 1 ? iconButton({
            icon: 'undo', label: words.back, disabled: number.value === 0, onClick: () => turnTo(number.peek() - 1),
          }) : nothing}
          ${button({ label: page.value.next ?? (isLast() ? words.done : words.next), look: 'hint', onClick: proceed })}
        </div>
      </section>`;
    },
  };
  layers.lesson.value = lesson;
  turnTo(0);
  return lesson;
}
