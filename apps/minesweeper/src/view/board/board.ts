// The field on the page: the game on show, with whatever the coach or the mode lays over it.
import type { Page } from '@igroteka/ui-kit/page';
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import { resumeButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import { mount } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import {
  computed, effect, type ReadonlySignal, type Signal, signal, untracked,
} from '@preact/signals-core';
import { html } from 'lit-html';
import type { MineGame, MineTypes } from '../../rules/game.ts';
import type { Play } from '../../state/play.ts';
import type { MinePuzzle } from '../../state/puzzle.ts';
import { USUAL_HOLD_MS } from '../../state/settings.ts';
import { text } from '../../text/index.ts';
import type { Labeller, Marked } from './cells.ts';
import { createField, type Field } from './field.ts';
import type { LookName } from './looks.ts';
import { rememberLookout } from './lookout.ts';

export interface Layer {
  notes: () => readonly Marked[];
  /** A position to show in place of the stage's. It hides the layer below. */
  position?: () => MineGame | undefined;
}

export interface Board {
  field: Field;
  /** The coach's lies over the mode's. */
  layers: Record<'mode' | 'coach', Signal<Layer | undefined>>;
  /** Kept, so that a move made before the sounds and waves have loaded is still answered. */
  lastPlay: ReadonlySignal<Played<MineTypes> | undefined>;
  ratio: () => number;
  isTall: () => boolean;
}

/** From this many rows on, a phone's controls shrink to leave the field its room. */
const TALL_ROWS = 22;

function labellerOf(words: typeof text.value): Labeller {
  const names: Partial<Record<LookName, string>> = words.looks;
  return (row, column, look) => words.cell(row, column, names[look] ?? look);
}

export function createBoard(puzzle: MinePuzzle & { page: Page }, play: Play): Board {
  const { stage } = puzzle;
  const field = createField({
    guest: isFramed(),
    act: play.act,
    digs: () => !play.flagging.peek(),
    holdMs: () => puzzle.settings.value.holdMs ?? USUAL_HOLD_MS,
  });
  const layers: Board['layers'] = { mode: signal(), coach: signal() };
  const labeller = computed(() => labellerOf(text.value));
  const showGame = rememberLookout(puzzle, field);

  let seen = { id: '', count: 0 };
  /** The cell of the move that led here, if the position before it was the last one shown. */
  const origin = computed(() => {
    const { session, replay } = stage.mode.value;
    const { events } = session.log.value;
    const now = { id: session.id.value, count: replay?.value.position.value ?? events.length };
    const isNext = seen.id === now.id && seen.count + 1 === now.count;
    const last = isNext ? events[seen.count] : undefined;
    seen = now;
    return last?.kind === 'takeBack' ? undefined : last?.value;
  });

  const scene = computed(() => {
    const past = layers.coach.value?.position?.();
    const game = past ?? stage.state.value;
    // A layer is withdrawn just after its game is replaced, maybe by a smaller one.
    const notes = new Map([past ? undefined : layers.mode.value, layers.coach.value]
      .flatMap((layer) => layer?.notes() ?? [])
      .filter(([cell]) => cell < game.cells.length));
    if (game.deal.start !== undefined && game.phase === 'ready') {
      notes.set(game.deal.start, { mark: 'safe', label: text.value.start });
    }
    return {
      game,
      notes,
      labeller: labeller.value,
      name: text.value.field(game.deal.width, game.deal.height, game.deal.mines),
      live: stage.live.value && !past,
      whole: !stage.live.value,
      origin: past ? undefined : origin.value,
    };
  });

  const sides = (): number[] => {
    const { width, height } = stage.state.value.deal;
    return field.camera.upright.value ? [height, width] : [width, height];
  };
  const ratio = computed(() => sides()[0] / sides()[1]);
  const isTall = computed(() => sides()[1] >= TALL_ROWS);

  effect(() => {
    const [shown, id] = [scene.value, stage.shownGame.value.id.value];
    untracked(() => showGame(id, () => field.show(shown)));
  });
  effect(() => {
    field.element.toggleAttribute('data-covered', stage.covered.value);
  });
  effect(() => {
    document.documentElement.toggleAttribute('data-tall', isTall.value);
  });
  mount(field.curtain, () => (play.dealing.value.name === 'searching'
    ? html`<p class="dealing" role="status">${text.value.dealing}</p>`
    : resumeButton(stage)));

  const lastPlay = signal<Played<MineTypes>>();
  stage.onPlay((played) => { lastPlay.value = played; });

  return {
    field, layers, lastPlay, ratio: () => ratio.value, isTall: () => isTall.value,
  };
}
