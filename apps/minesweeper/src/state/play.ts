// The game in hand: its session, the player's settings, and the dealing after the first click.
import { createRandom } from '@igroteka/game-core/random';
import { createSession, type Session } from '@igroteka/puzzle-kit/model/session';
import type { Settings, Store } from '@igroteka/game-core/storage/store';
import { type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import * as v from 'valibot';
import { dealSchema } from '../formats/deal-schema.ts';
import { type Deal, packLayout, scatter } from '../rules/deal.ts';
import {
  type MineGame, isDiggable, type Kind, rules,
} from '../rules/game.ts';
import {
  type Level, levelKey, levelOf, LEVELS,
} from '../rules/level.ts';
import { type Intent, moveFor } from '../rules/moves.ts';
import type { Solver } from './solver.ts';

const SettingsSchema = v.object({
  level: v.pipe(v.string(), v.check((key) => levelOf(key) !== undefined)),
  noGuess: v.boolean(),
  questionMarks: v.boolean(),
});

export interface Play {
  session: Session<Deal, Kind, MineGame>;
  settings: Settings<v.InferOutput<typeof SettingsSchema>>;
  /** Whether a tap plants a flag rather than digs. */
  flagging: Signal<boolean>;
  /** Whether the first click is waiting for its board. */
  dealing: ReadonlySignal<boolean>;
  act: (intent: Intent, cell: number) => void;
  /** Without a level, the last one played. */
  newGame: (level?: Level) => void;
}

export function createPlay({
  store, present, solver, onNoFairBoard,
}: {
  store: Store;
  present: ReadonlySignal<boolean>;
  solver: Solver;
  /** No board without guessing was found. `settle` takes a classic one instead. */
  onNoFairBoard: (settle: () => void) => void;
}): Play {
  const settings = store.settings('settings', { version: 1, schema: SettingsSchema }, {
    level: 'easy', noGuess: true, questionMarks: false,
  });
  const blankDeal = ({ width, height, mines }: Level): Deal => ({
    width, height, mines, mode: settings.value.noGuess ? 'fair' : 'classic',
  });
  const chosenLevel = (): Level => levelOf(settings.value.level) ?? LEVELS.easy;
  const session = createSession({
    store, present, puzzle: { ...rules, dealSchema }, firstDeal: () => blankDeal(chosenLevel()),
  });
  const flagging = signal(false);
  const dealing = signal(false);
  let queue: [Intent, number][] = [];
  let search = new AbortController();

  function stopDealing(): [Intent, number][] {
    const waiting = queue;
    search.abort();
    search = new AbortController();
    queue = [];
    dealing.value = false;
    return waiting;
  }

  function play(intent: Intent, cell: number): void {
    const move = moveFor(session.state.peek(), intent, cell, settings.value.questionMarks);
    if (move) session.play(move.kind, move.value);
  }

  /** Everyone begins the daily board from the same cell, even if they have flagged it. */
  function beginDaily(start: number): void {
    if (!isDiggable(session.state.peek().cells[start])) session.play('unmark', start);
    play('dig', start);
  }

  function lay(mode: Deal['mode'], layout: Uint8Array, start: number): void {
    const { deal, ground } = session.state.peek();
    if (ground) return;
    session.redeal({ ...deal, mode, layout: packLayout(layout) });
    play('dig', start);
  }

  async function dealFrom(start: number): Promise<void> {
    const { deal } = session.state.peek();
    const id = session.id.peek();
    const seed = Math.random();
    const layClassic = (): void => {
      if (id === session.id.peek()) lay('classic', scatter(deal, start, createRandom(seed)), start);
    };
    if (deal.mode === 'classic') {
      layClassic();
      return;
    }
    const { signal: cancelled } = search;
    dealing.value = true;
    const layout = await solver.generate({ ...deal, start, seed }, cancelled);
    if (cancelled.aborted) return;
    const waiting = stopDealing();
    if (!layout) {
      onNoFairBoard(layClassic);
      return;
    }
    lay('fair', layout, start);
    for (const [intent, cell] of waiting) play(intent, cell);
  }

  session.id.subscribe(() => {
    stopDealing();
    flagging.value = false;
  });

  return {
    session,
    settings,
    flagging,
    dealing,
    act(given, cell) {
      const {
        cells, ground, deal, phase,
      } = session.state.peek();
      const intent = given === 'tap' && flagging.peek() && cells[cell] < 0 ? 'mark' : given;
      const digs = intent === 'tap' && isDiggable(cells[cell]);
      if (dealing.peek()) queue.push([intent, cell]);
      else if (digs && !ground) void dealFrom(cell);
      else if (digs && deal.daily && phase === 'ready') beginDaily(deal.start ?? cell);
      else play(intent, cell);
    },
    newGame(level) {
      if (level) settings.set({ level: levelKey(level) });
      const { deal } = session.state.peek();
      session.start(blankDeal(level ?? (deal.daily || deal.mode === 'given' ? chosenLevel() : deal)));
    },
  };
}
