// The yellow card: pages that the player turns, while the field shows what each one speaks of.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { onGameKey } from '@igroteka/ui-kit/controls/gestures';
import { announce } from '@igroteka/ui-kit/page/notices';
import { kitText } from '@igroteka/ui-kit/text';
import { computed, effect, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { MineGame } from '../../rules/game.ts';
import { coachText } from '../../text/coach.ts';
import { text } from '../../text/index.ts';
import type { App } from '../app.ts';
import type { Layer } from '../board.ts';
import type { ProofPage } from './pages.ts';
import './coach.css';

export interface Lesson extends Layer {
  /** Turns the page, if there is another. */
  advance: () => void;
}

/** In a review the keyboard belongs to the player's controls, and otherwise to the field. */
export function closeLesson({ board: { field, layers } }: App): void {
  layers.lesson.value = undefined;
  const player = document.querySelector<HTMLElement>('.player-main');
  (player ?? field).focus();
}

export function teach(app: App, {
  write, past, finish, isHeeded,
}: {
  /** Called afresh when the language changes. */
  write: () => ProofPage[];
  /** The position in question, where it is not the one in hand. */
  past?: MineGame;
  /** What the last page's button does, besides closing the card. */
  finish?: () => void;
  /** Whether the player has done by hand what the lesson asks, which closes it. */
  isHeeded?: () => boolean;
}): void {
  const { field, layers } = app.board;
  const close = (): void => closeLesson(app);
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
          ${!past && app.session.state.value.assisted ? html`<small>${words.unranked}</small>` : nothing}
          ${button({ label: page.value.next ?? (isLast() ? words.done : words.next), look: 'hint', onClick: proceed })}
        </div>
      </section>`;
    },
  };
  const opener = document.activeElement;
  layers.lesson.value = lesson;
  turnTo(0);
  // The card may have taken the place of the button that asked for it.
  if (opener instanceof HTMLButtonElement && !opener.offsetParent) {
    document.querySelector<HTMLElement>('.lesson .hint')?.focus();
  }

  const unbind = onGameKey(({ key }) => {
    if (key === 'Escape') close();
    return key === 'Escape';
  });
  const stop = effect(() => {
    if (layers.lesson.value !== lesson) {
      unbind();
      stop();
    } else if (isHeeded?.()) layers.lesson.value = undefined;
  });
}
