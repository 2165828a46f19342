// Types for a page that embeds a game: `import type {} from 'igroteka/embed'`,
// or copy this file, which every bundle ships as embed.d.ts.

export type IgrotekaGame = 'minesweeper' | 'gem-puzzle' | 'khryundel';

export interface IgrotekaElement extends HTMLElement {
  /** Starts a new game. Called before `igroteka:ready`, it waits for it. */
  newGame(): void;
}

export interface PuzzleEnd {
  game: 'minesweeper' | 'gem-puzzle';
  result: 'won' | 'lost';
  won: boolean;
  /** The level or size. */
  category: string;
  ms: number;
  moves: number;
  /** False for a game that was assisted, or played on a given board. */
  ranked: boolean;
}

export interface PetEnd {
  game: 'khryundel';
  result: 'died';
  ageMs: number;
  /** The two stats that ran out. */
  cause: ('satiety' | 'energy' | 'mood')[];
}

export interface PetCall {
  game: 'khryundel';
  need: 'satiety' | 'energy' | 'mood' | 'death';
  /** What he says, in the game's language. */
  text: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'igroteka-minesweeper': IgrotekaElement;
    'igroteka-gem-puzzle': IgrotekaElement;
    'igroteka-khryundel': IgrotekaElement;
  }

  interface GlobalEventHandlersEventMap {
    'igroteka:ready': CustomEvent<{ game: IgrotekaGame }>;
    'igroteka:start': CustomEvent<{ game: IgrotekaGame; category?: string }>;
    'igroteka:end': CustomEvent<PuzzleEnd | PetEnd>;
    'igroteka:call': CustomEvent<PetCall>;
  }
}
