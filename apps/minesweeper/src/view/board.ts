// The field on the page: the game in hand, with whatever a hint, the odds or a replay lay over it.
import { button } from '@igroteka/ui-kit/controls';
import { isEmbedded, isFramed } from '@igroteka/ui-kit/embed/host';
import { mount, type View } from '@igroteka/ui-kit/controls/mount';
import {
  computed, effect, type Signal, signal,
} from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { MineGame } from '../rules/game.ts';
import type { Play } from '../state/play.ts';
import { text } from '../text/index.ts';
import type { Labeller, Notes } from './field/cells.ts';
import { createField, type Field } from './field/field.ts';
import { PLAYABLE_CELL } from './field/fit.ts';
import type { LookName } from './field/looks.ts';

export interface Layer {
  notes: () => Notes;
  card?: View;
  /** A sentence for someone else's card. */
  summary?: () => string;
  /** A position to show in place of the game in hand, and the cell of the move that led to it. */
  position?: () => { game: MineGame, origin?: number };
}

/** From the bottom up: a higher layer's card or position replaces those below it. */
const LAYERS = ['odds', 'verdict', 'replay', 'lesson'] as const;

export interface Board {
  field: Field;
  layers: Record<typeof LAYERS[number], Signal<Layer | undefined>>;
  ratio: () => number;
  pause: (paused: boolean) => void;
}

/** From this many rows on, a phone's controls shrink to leave the field its room. */
const TALL_ROWS = 22;

const labeller = computed((): Labeller => {
  const words = text.value;
  const names: Partial<Record<LookName, string>> = words.looks;
  return (row, column, look) => words.cell(row, column, names[look] ?? look);
});

export function createBoard({
  session, act, flagging, dealing,
}: Play): Board {
  const field = createField({ guest: isFramed(), act, digs: () => !flagging.peek() });
  const layers = Object.fromEntries(LAYERS.map((name) => [name, signal()])) as Board['layers'];

  let seen = { id: '', events: 0 };
  const played = computed(() => {
    const { events } = session.log.value;
    const last = events.at(-1);
    const isNext = seen.id === session.id.value && seen.events + 1 === events.length;
    seen = { id: session.id.value, events: events.length };
    return { game: session.state.value, origin: isNext && last?.kind !== 'takeBack' ? last?.value : undefined };
  });

  const shown = computed(() => {
    const active = LAYERS.flatMap((name) => layers[name].value ?? []);
    const top = active.findLastIndex((layer) => layer.position);
    const position = active.findLast((layer) => layer.position)?.position?.() ?? played.value;
    const { start } = position.game.deal;
    // A layer is withdrawn just after its game is replaced, maybe by a smaller one.
    const notes = new Map(active.slice(Math.max(top, 0))
      .flatMap((layer) => [...layer.notes()])
      .filter(([cell]) => cell < position.game.cells.length));
    if (start !== undefined && position.game.phase === 'ready') {
      notes.set(start, { mark: 'safe', label: text.value.start });
    }
    return { ...position, notes, live: top < 0 };
  });

  const covered = computed(() => session.paused.value && shown.value.live);
  const sides = (): number[] => {
    const { width, height } = shown.value.game.deal;
    return field.viewport.upright.value ? [height, width] : [width, height];
  };
  const ratio = computed(() => sides()[0] / sides()[1]);
  const rows = computed(() => sides()[1]);

  effect(() => {
    const { width, height, mines } = shown.value.game.deal;
    field.show({
      ...shown.value, labeller: labeller.value, name: text.value.field(width, height, mines),
    });
  });
  effect(() => {
    field.element.toggleAttribute('data-covered', covered.value);
  });
  effect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-tall', rows.value >= TALL_ROWS);
    if (isEmbedded()) root.style.setProperty('--rows-height', `${rows.value * PLAYABLE_CELL}px`);
  });

  function pause(paused: boolean): void {
    const hadFocus = field.element.contains(document.activeElement);
    session.pause(paused);
    if (!hadFocus) return;
    if (paused) field.curtain.querySelector('button')?.focus();
    else field.focus();
  }

  const resume = (): unknown => button({
    label: text.value.resume, icon: 'play', look: 'big', onClick: () => pause(false),
  });

  mount(field.curtain, () => {
    if (covered.value) return resume();
    return dealing.value ? html`<p class="dealing" role="status">${text.value.dealing}</p>` : nothing;
  });

  return {
    field,
    layers,
    pause,
    ratio: () => ratio.value,
  };
}
