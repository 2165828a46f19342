// What the embed element and the game in its frame say to each other. A site may cache an old
// loader, so these messages only ever gain fields.

/** The parameter by which the loader gives the game its host's origin. */
export const HOST_PARAMETER = 'host';

/** Attributes that apply without reloading the game. */
export const LIVE_ATTRIBUTES = ['lang', 'theme', 'sound'] as const;
export type LiveAttribute = typeof LIVE_ATTRIBUTES[number];

export type GameEventName = 'ready' | 'start' | 'end' | 'call';

export type ToHost =
  | { igroteka: 'hello' }
  | { igroteka: 'height'; height: number }
  | { igroteka: 'event'; name: GameEventName; detail: object };

export type ToGame =
  | { igroteka: 'newGame' }
  | { igroteka: 'attribute'; name: LiveAttribute; value: string | null };
