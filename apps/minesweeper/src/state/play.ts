// What a press on a cell does: the tool in hand, and the dealing that the first click waits for.
import { createRandom } from '@igroteka/game-core/random';
import type { Store } from '@igroteka/game-core/storage/store';
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  type Logic, type Mode, packLayout, scatter,
} from '../rules/deal.ts';
import { isDiggable } from '../rules/game.ts';
import { knotsFor, type Level, levelKey } from '../rules/level.ts';
import { type Intent, moveFor } from '../rules/moves.ts';
import type { TrickyBoard } from '../solver/knots/climb.ts';
import type { BoardRequest } from '../solver/types.ts';
import type { MinePuzzle } from './puzzle.ts';
import { blankDeal } from './settings.ts';

/** Nobody would wait longer for the knots of a huge field. */
const TYING_MS = 15_000;

export type Dealing =
  | { name: 'idle' }
  /** Presses wait in a queue for the board. */
  | { name: 'searching', queue: [Intent, number][] }
  /** No board of the wanted kind was found, and the player may settle for the next easier kind. */
  | { name: 'failed', wanted: 'fair' | 'tricky', settle: () => void };

export interface Play {
  dealing: ReadonlySignal<Dealing>;
  /** Whether a tap plants a flag rather than digs. */
  flagging: ReadonlySignal<boolean>;
  setFlagging: (on: boolean) => void;
  act: (intent: Intent, cell: number) => void;
  startLevel: (level: Level) => void;
  /** It applies at once to a board that is not dealt yet, and otherwise from the next game on. */
  setLogic: (logic: Logic) => void;
  takeBack: () => void;
}

export function createPlay({
  session, stage, settings, solver,
}: MinePuzzle, store: Store): Play {
  const dealing = signal<Dealing>({ name: 'idle' });
  // Each game has its own tool: a reload or a lesson keeps it, and a new game has the spade.
  const flagSlot = store.localSlot('flagging', { version: 1, schema: v.string() });
  const flaggingIn = signal([flagSlot.read()]);
  const flagging = computed(() => flaggingIn.value.includes(stage.shownGame.value.id.value));
  let search: AbortController | undefined;

  function move(intent: Intent, cell: number): void {
    const chosen = moveFor(stage.state.peek(), intent, cell, settings.value.questionMarks);
    if (chosen) stage.play(chosen.kind, chosen.value);
  }

  /** A board needs no guess only from its start, so it begins there, even if that is flagged. */
  function beginAt(start: number): void {
    if (!isDiggable(stage.state.peek().cells[start])) stage.play('unmark', start);
    move('dig', start);
  }

  function lay(mode: Logic, { layout, knots }: TrickyBoard, start: number): void {
    const { deal, ground } = session.state.peek();
    dealing.value = { name: 'idle' };
    if (ground) return;
    session.redeal({
      ...deal, mode, layout: packLayout(layout), ...(knots && { knots }),
    });
    session.play('open', start);
  }

  async function generate(request: BoardRequest, cancelled: AbortSignal) {
    const board = request.knots
      ? await solver.run('tie', request, { signal: cancelled, budgetMs: TYING_MS })
      : await solver.run('generate', request, { signal: cancelled })
        .then((layout) => layout && { layout, knots: 0 });
    if (board || cancelled.aborted || !solver.hasFailed()) return board;
    // Where workers are forbidden, as in a sandboxed frame, the game must still begin.
    return import('./deal-here.ts').then(({ dealHere }) => dealHere(request), () => undefined);
  }

  async function dealFrom(start: number, wanted: Mode): Promise<void> {
    const { deal } = session.state.peek();
    const seed = Math.random();
    if (wanted !== 'fair' && wanted !== 'tricky') {
      lay('classic', { layout: scatter(deal, start, createRandom(seed)), knots: 0 }, start);
      return;
    }
    search = new AbortController();
    const { signal: cancelled } = search;
    const queue: [Intent, number][] = [];
    dealing.value = { name: 'searching', queue };
    const board = await generate({
      ...deal, start, seed, knots: wanted === 'tricky' ? knotsFor(deal) : 0,
    }, cancelled);
    if (cancelled.aborted) return;
    if (board) {
      lay(wanted, board, start);
      for (const [intent, cell] of queue) move(intent, cell);
    } else {
      const settle = (): void => { void dealFrom(start, wanted === 'tricky' ? 'fair' : 'classic'); };
      dealing.value = { name: 'failed', wanted, settle };
    }
  }

  // A board is dealt only for the game that is still on show.
  computed(() => stage.shownGame.value.id.value).subscribe(() => {
    search?.abort();
    dealing.value = { name: 'idle' };
  });
  solver.warmUp();

  return {
    dealing,
    flagging,
    setFlagging(on) {
      const game = stage.shownGame.peek().id.peek();
      const others = flaggingIn.peek().filter((id) => id !== game);
      flaggingIn.value = on ? [...others, game] : others;
      if (stage.mode.peek().name === 'play') flagSlot.write(on ? game : '');
    },
    act(given, cell) {
      const {
        cells, ground, deal, phase,
      } = stage.state.peek();
      const waiting = dealing.peek();
      const intent = given === 'tap' && flagging.peek() && cells[cell] < 0 ? 'mark' : given;
      const digs = intent === 'tap' && isDiggable(cells[cell]);
      // A lesson that waits for its task shows the deal in hand, whose mines it must not lay.
      if (!ground && stage.mode.peek().name !== 'play') return;
      if (waiting.name === 'searching') waiting.queue.push([intent, cell]);
      else if (digs && !ground) void dealFrom(cell, deal.mode);
      else if (digs && deal.start !== undefined && phase === 'ready') beginAt(deal.start);
      else move(intent, cell);
    },
    startLevel(level) {
      settings.set({ level: levelKey(level) });
      session.start(blankDeal(settings.value, level));
    },
    setLogic(logic) {
      settings.set({ noGuess: logic !== 'classic', tricky: logic === 'tricky' });
      const { deal, ground } = session.state.peek();
      if (!ground && dealing.peek().name !== 'searching') session.redeal(blankDeal(settings.value, deal));
    },
    takeBack() {
      if (session.play('takeBack')) session.unrank('help');
    },
  };
}
