import { freshId } from '@igroteka/game-core/id';
import { createRandom } from '@igroteka/game-core/random';
import { createSession, type Session } from '@igroteka/puzzle-kit/model/session';
import type { Store } from '@igroteka/game-core/storage/store';
import type { ReadonlySignal } from '@preact/signals-core';
import { dealSchema } from '../formats/deal.ts';
import { shuffle, sizeOf } from '../rules/board.ts';
import {
  rules, type Deal, type SlidingGame, type Kind,
} from '../rules/game.ts';

export type GameSession = Session<Deal, Kind, SlidingGame>;

const DEFAULT_SIZE = 4;

const freshDeal = (size: number): Deal => (
  { tiles: shuffle(size, createRandom(freshId())), ranked: true }
);

export const openSession = (store: Store, present: ReadonlySignal<boolean>): GameSession => (
  createSession({
    store, present, puzzle: { ...rules, dealSchema }, firstDeal: () => freshDeal(DEFAULT_SIZE),
  })
);

export const sizeIn = (session: GameSession): number => sizeOf(session.state.value.tiles);

export function newGame(session: GameSession, size = sizeIn(session)): void {
  session.start(freshDeal(size));
}

/** The player knows this shuffle now, so the second try sets no record. */
export function restart(session: GameSession): void {
  const { deal, started } = session.state.peek();
  if (started) session.start({ tiles: deal.tiles, ranked: false });
}
