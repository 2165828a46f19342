// What a press on a cell does: the chosen tool, and the dealing that the first click waits for.
import { createLatestTask } from '@igroteka/game-core/latest-task';
import { createRandom } from '@igroteka/game-core/random';
import type { Store } from '@igroteka/game-core/storage/store';
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  type Logic, type Mode, packLayout, randomLayout,
} from '../rules/deal.ts';
import { certainMines, isDiggable } from '../rules/game.ts';
import { type Intent, moveFor } from '../rules/input.ts';
import { knotsFor, type Level, levelKey } from '../rules/level.ts';
import type { TrickyBoard } from '../solver/knots/tricky.ts';
import type { BoardRequest } from '../solver/types.ts';
import type { MinePuzzle } from './puzzle.ts';
import { blankDeal } from './settings.ts';

/** The limit on the search for a tricky board: one with knots, where simple logic gets stuck. */
const TRICKY_BUDGET_MS = 15_000;

type Dealing =
  | { name: 'idle' }
  /** Presses wait in a queue for the board. */
  | { name: 'searching', queue: [Intent, number][] }
  /** No board of the wanted kind was found, and the player may ask again, or for an easier kind. */
  | { name: 'failed', wanted: 'fair' | 'tricky', dealAgain: (logic: Logic) => Promise<void> };

export interface Play {
  dealing: ReadonlySignal<Dealing>;
  /** Whether a tap plants a flag rather than digs. */
  flagging: ReadonlySignal<boolean>;
  setFlagging: (on: boolean) => void;
  /** Makes the move that a press means, after dealing the board if this is the first dig. */
  handleIntent: (intent: Intent, cell: number) => void;
  startLevel: (level: Level) => void;
  /** It applies at once to a board that is not dealt yet, and otherwise from the next game on. */
  setLogic: (logic: Logic) => void;
  takeBack: () => void;
}

export function createPlay(
  {
    currentGame, stage, settings, solver,
  }: MinePuzzle,
  store: Store,
  dealWithoutWorker: (request: BoardRequest) => Promise<TrickyBoard | undefined>,
): Play {
  const dealing = signal<Dealing>({ name: 'idle' });
  // Each game has its own tool: a reload or a lesson keeps it, and a new game starts by digging.
  const flagSlot = store.localSlot('flagging', { version: 1, schema: v.string() });
  const flaggingGameIds = signal([flagSlot.read()]);
  const flagging = computed(() => (
    flaggingGameIds.value.includes(stage.shownGame.value.id.value)
  ));
  const search = createLatestTask();

  function playIntent(intent: Intent, cell: number): void {
    const game = stage.state.peek();
    const { questionMarks, flagAround } = settings.value;
    const kind = moveFor(game, intent, cell, questionMarks)?.kind;
    // In a lesson, finding the mines is the task.
    const flagsAround = flagAround && kind === 'waste' && stage.mode.peek().name === 'play'
      && certainMines(game, cell).length > 0;
    if (kind) stage.play(flagsAround ? 'flagAround' : kind, cell);
  }

  /** A no-guess board is solvable only from its start cell, so dig there, unflagging it first. */
  function beginAt(start: number): void {
    if (!isDiggable(stage.state.peek().cells[start])) stage.play('unmark', start);
    playIntent('dig', start);
  }

  function layMines(mode: Logic, { layout, knots }: TrickyBoard, start: number): void {
    const { deal, minefield } = currentGame.state.peek();
    dealing.value = { name: 'idle' };
    if (minefield) return;
    const isDealt = currentGame.redeal({
      ...deal, mode, layout: packLayout(layout), ...(knots && { knots }),
    });
    if (isDealt) currentGame.play('open', start);
  }

  async function generate(request: BoardRequest, cancelled: AbortSignal) {
    const board = request.knots
      ? await solver.run('generateTricky', request, { signal: cancelled, budgetMs: TRICKY_BUDGET_MS })
      : await solver.run('generate', request, { signal: cancelled })
        .then((layout) => layout && { layout, knots: 0 });
    if (board || cancelled.aborted || !solver.hasFailed()) return board;
    // Where workers are forbidden, as in a sandboxed frame, the game must still begin.
    return dealWithoutWorker(request);
  }

  async function dealFrom(start: number, wanted: Mode): Promise<void> {
    const { deal } = currentGame.state.peek();
    const seed = Math.random();
    if (wanted !== 'fair' && wanted !== 'tricky') {
      layMines('classic', { layout: randomLayout(deal, start, createRandom(seed)), knots: 0 }, start);
      return;
    }
    const cancelled = search.start();
    const queue: [Intent, number][] = [];
    dealing.value = { name: 'searching', queue };
    const board = await generate({
      ...deal, start, seed, knots: wanted === 'tricky' ? knotsFor(deal) : 0,
    }, cancelled);
    if (cancelled.aborted) return;
    if (board) {
      layMines(wanted, board, start);
      for (const [intent, cell] of queue) playIntent(intent, cell);
    } else {
      dealing.value = { name: 'failed', wanted, dealAgain: (logic) => dealFrom(start, logic) };
    }
  }

  // A board is dealt only for the game that is still on show.
  computed(() => stage.shownGame.value.id.value).subscribe(() => {
    search.cancel();
    dealing.value = { name: 'idle' };
  });
  // The rules already unrank a take-back. This logs help as the reason, which would otherwise stay
  // `given` on a board from a link.
  currentGame.watchHelp(computed(() => currentGame.log.value.events.at(-1)?.kind === 'takeBack'));
  solver.warmUp();

  return {
    dealing,
    flagging,
    setFlagging(on) {
      const game = stage.shownGame.peek().id.peek();
      const others = flaggingGameIds.peek().filter((id) => id !== game);
      flaggingGameIds.value = on ? [...others, game] : others;
      if (stage.mode.peek().name === 'play') flagSlot.write(on ? game : '');
    },
    handleIntent(given, cell) {
      const {
        cells, minefield, deal, phase,
      } = stage.state.peek();
      const waiting = dealing.peek();
      const intent = given === 'tap' && flagging.peek() && cells[cell] < 0 ? 'mark' : given;
      const digs = intent === 'tap' && isDiggable(cells[cell]);
      // A lesson that waits for its task shows the current game's deal, and must not lay its mines.
      if (!minefield && stage.mode.peek().name !== 'play') return;
      if (waiting.name === 'searching') waiting.queue.push([intent, cell]);
      else if (digs && !minefield) void dealFrom(cell, deal.mode);
      else if (digs && deal.start !== undefined && phase === 'ready') beginAt(deal.start);
      else playIntent(intent, cell);
    },
    startLevel(level) {
      settings.set({ level: levelKey(level) });
      currentGame.start(blankDeal(settings.value, level));
    },
    setLogic(logic) {
      settings.set({ noGuess: logic !== 'classic', tricky: logic === 'tricky' });
      const { deal, minefield } = currentGame.state.peek();
      if (!minefield && dealing.peek().name !== 'searching') currentGame.redeal(blankDeal(settings.value, deal));
    },
    takeBack() {
      currentGame.play('takeBack');
    },
  };
}
