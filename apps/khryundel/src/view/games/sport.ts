import type { Round } from '../../rules/games/round.ts';
import type { Match } from '../../state/match.ts';
import type { Scene } from '../room/scene.ts';
import type { Court } from './court.ts';

/** A game on the screen. Any `x` is in the field's units. */
export interface Playing {
  /** A round is about to begin. */
  prepare: () => void;
  /** Moves the game on by so many seconds, and draws it. */
  frame: (seconds: number) => void;
  /** The pointer has come down, has moved, or has come up. */
  point: (phase: 'down' | 'move' | 'up', x: number) => void;
  /** A key has gone down or up: -1 is left, 1 is right, 0 is the middle. */
  key: (side: number, isDown: boolean) => void;
}

/** What makes one game itself. The rest is in `index.ts`. */
export interface Sport<State extends Round> {
  /** Drawn around the middle of the field's top edge. */
  backdrop: string;
  /** Field units to one of the pig's. */
  pigSize: number;
  /** The scores that earn one, two and three stars. */
  stars: readonly number[];
  deal: () => State;
  play: (match: Match<State>, court: Court, scene: Scene) => Playing;
}
