// Types for a page that embeds a game: `import type {} from 'igroteka/embed'`,
// or copy this file, which every bundle ships as embed.d.ts.

export type IgrotekaGame = string; // The build puts the games' names here.

/** The attributes of every game's element, for a framework's table of tags. */
export interface CommonAttributes {
  lang?: 'ru' | 'en';
  theme?: 'light' | 'dark' | 'auto';
  sound?: 'on' | 'off';
  /** A name for a separate save. */
  save?: string;
  accent?: `#${string}`;
  background?: `#${string}` | 'transparent';
  controls?: 'full' | 'minimal';
}

export interface PuzzleAttributes extends CommonAttributes {
  board?: string;
  replay?: string;
  challenge?: string;
  mode?: 'daily' | 'school';
  /** With `mode="daily"`: that day's board, as YYYY-MM-DD. */
  date?: `${number}-${number}-${number}`;
}

export interface MinesweeperAttributes extends PuzzleAttributes {
  /** A named level, or width, height and mines. */
  level?: 'easy' | 'medium' | 'hard' | `${number}x${number}x${number}`;
  logic?: 'fair' | 'tricky' | 'classic';
  skin?: 'meadow' | 'classic';
}

export interface GemPuzzleAttributes extends PuzzleAttributes {
  size?: '3' | '4' | '5' | '6' | '7' | '8';
  picture?: 'lighthouse' | 'balloon-town' | 'forest' | 'space' | 'reef';
  /** The address of your own picture, which your page fetches. */
  'picture-src'?: string;
}

export interface KhryundelAttributes extends CommonAttributes {
  pace?: 'normal' | 'fast';
}

export interface IgrotekaElement extends HTMLElement {
  /** Starts a new game. Called before `igroteka:ready`, it waits for it. */
  newGame(): void;
}

export interface PuzzleEnd {
  game: Exclude<IgrotekaGame, PetEnd['game']>;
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

export interface GameChange {
  game: IgrotekaGame;
  /** The attributes that would ask for what is on show. Null is one to leave out. */
  attributes: Record<string, string | null>;
}

declare global {
  interface HTMLElementTagNameMap extends Record<`igroteka-${IgrotekaGame}`, IgrotekaElement> {}

  interface GlobalEventHandlersEventMap {
    'igroteka:ready': CustomEvent<{ game: IgrotekaGame }>;
    'igroteka:start': CustomEvent<{ game: IgrotekaGame; category?: string }>;
    'igroteka:end': CustomEvent<PuzzleEnd | PetEnd>;
    'igroteka:call': CustomEvent<PetCall>;
    'igroteka:change': CustomEvent<GameChange>;
  }
}
