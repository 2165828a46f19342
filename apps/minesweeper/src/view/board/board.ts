// The field on the page: the game on show, with whatever the coach or the mode lays over it.
import { isOver } from '@igroteka/puzzle-kit/model/log';
import type { Played } from '@igroteka/puzzle-kit/model/puzzle-types';
import { resumeButton } from '@igroteka/puzzle-kit/ui/screen/controls';
import { mount } from '@igroteka/ui-kit/controls/mount';
import { isFramed } from '@igroteka/ui-kit/embed/host';
import type { Page } from '@igroteka/ui-kit/page';
import {
  computed, effect, type ReadonlySignal, signal, untracked,
} from '@preact/signals-core';
import { html } from 'lit-html';
import * as v from 'valibot';
import type { MineGame, MineTypes } from '../../rules/game.ts';
import type { Play } from '../../state/play.ts';
import type { MinePuzzle } from '../../state/puzzle.ts';
import { DEFAULT_HOLD_MS } from '../../state/settings.ts';
import { text } from '../../text/index.ts';
import type { Labeller, NotedCell } from './cells.ts';
import { createField, type Field } from './field.ts';
import type { LookName } from './looks.ts';

export interface BoardLayer {
  notes: () => readonly NotedCell[];
  /** A position to show in place of the stage's. It hides the mode's notes. */
  position?: () => MineGame | undefined;
}

export interface Board {
  field: Field;
  /** Draws a review's or a lesson's notes, under the coach's, until it is closed. */
  showModeNotes: (notes: BoardLayer['notes'], closed: AbortSignal) => void;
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

const cameraSchema = v.object({
  game: v.string(), zoom: v.optional(v.number()), x: v.number(), y: v.number(),
});

/**
 * Saves where the player was looking in the current game, so that it survives a reload, a review
 * and «Вернуть партию». Gives the function through which each game must be shown, with its id.
 */
function rememberCameraPosition(
  { stage, page }: MinePuzzle & { page: Page },
  { camera, point }: Field,
): (game: string, show: () => void) => void {
  const slot = page.store.localSlot('lookout', { version: 1, schema: cameraSchema });
  let shown = { game: '', isCurrent: false };

  function save(): void {
    if (!shown.isCurrent || !camera.zoomable()) return;
    slot.write({ game: shown.game, ...camera.position() });
  }

  window.addEventListener('pagehide', save);
  page.viewport.present.subscribe(save);

  return (game, show) => {
    if (game === shown.game) {
      show();
      return;
    }
    const saved = slot.read();
    save();
    show();
    shown = { game, isCurrent: stage.mode.peek().name === 'play' };
    const { deal: { start }, phase } = stage.state.peek();
    if (saved?.game === game) camera.moveTo(saved);
    else if (start !== undefined && phase === 'ready') point(start);
  };
}

export function createBoard(
  puzzle: MinePuzzle & { page: Page },
  play: Play,
  coachLayer: () => BoardLayer | undefined,
): Board {
  const { stage } = puzzle;
  const field = createField({
    isEmbedded: isFramed(),
    onIntent: play.handleIntent,
    digs: () => !play.flagging.peek(),
    holdMs: () => puzzle.settings.value.holdMs ?? DEFAULT_HOLD_MS,
  });
  const modeLayer = signal<BoardLayer>();
  const labeller = computed(() => labellerOf(text.value));
  const showGame = rememberCameraPosition(puzzle, field);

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

  const view = computed(() => {
    const past = coachLayer()?.position?.();
    const game = past ?? stage.state.value;
    // A layer is withdrawn just after its game is replaced, maybe by a smaller one.
    const notes = new Map([past ? undefined : modeLayer.value, coachLayer()]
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
      whole: !stage.live.value || isOver(game.phase),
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
    const [shown, id] = [view.value, stage.shownGame.value.id.value];
    untracked(() => showGame(id, () => field.show(shown)));
  });
  effect(() => {
    field.element.toggleAttribute('data-covered', stage.covered.value);
  });
  mount(field.overlay, () => (play.dealing.value.name === 'searching'
    ? html`<p class="dealing" role="status">${text.value.dealing}</p>`
    : resumeButton(stage)));

  const lastPlay = signal<Played<MineTypes>>();
  stage.onPlay((played) => { lastPlay.value = played; });

  return {
    field,
    lastPlay,
    ratio: () => ratio.value,
    isTall: () => isTall.value,
    showModeNotes(notes, closed) {
      const layer = { notes };
      modeLayer.value = layer;
      closed.addEventListener('abort', () => {
        if (modeLayer.peek() === layer) modeLayer.value = undefined;
      });
    },
  };
}
