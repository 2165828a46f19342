// One type parameter stands for a whole puzzle, where code must pass its log or its state on.
import type { StorableRules } from './log-format.ts';
import type { GameEvent, GameLog } from './log.ts';

export interface PuzzleTypes {
  deal: unknown;
  /** Its own kinds of event. */
  kind: string;
  state: unknown;
}

/** Every puzzle's rules take `assist`: it changes nothing but the ranking. */
export type KindOf<T extends PuzzleTypes> = T['kind'] | 'assist';
export type LogOf<T extends PuzzleTypes> = GameLog<T['deal'], KindOf<T>>;

export interface RulesOf<T extends PuzzleTypes> extends StorableRules<T['deal'], KindOf<T>, T['state']> {
  /** Whether watching a log would tell the player how to go on from a position. */
  reveals: (log: LogOf<T>, state: T['state']) => boolean;
}

export interface Played<T extends PuzzleTypes> {
  event: GameEvent<KindOf<T>>;
  before: T['state'];
  after: T['state'];
}
