// What the embed element and the game in its frame say to each other. A site may cache an old
// loader, so these messages only ever gain fields.
import type { Row } from '@igroteka/game-core/storage/backend';

/** The parameter by which the loader gives the game its host's origin. */
export const HOST_PARAMETER = 'host';

/** By this one a loader says that it can keep the save, so no game waits for one that cannot. */
export const KEEP_PARAMETER = 'host-storage';

/** Attributes that apply without reloading the game. */
export const LIVE_ATTRIBUTES = ['lang', 'theme', 'sound'] as const;
export type LiveAttribute = typeof LIVE_ATTRIBUTES[number];

/** The host's colours. `backdrop` is no attribute: the element reads it from its page. */
export const BRAND_FIELDS = ['accent', 'background', 'backdrop'] as const;
export type Brand = Partial<Record<typeof BRAND_FIELDS[number], string>>;

/** The element fetches this picture itself. The frame's address has only a hash of its address. */
export const PICTURE_ATTRIBUTE = 'picture-src';

/**
 * An embed's height is its width times `ratio`, within bounds. The element reserves that before
 * the game loads, and the game fills it, so nothing on the host's page moves.
 */
export const FRAME_HEIGHTS = {
  full: { least: 660, ratio: 1.85, most: 720 },
  minimal: { least: 460, ratio: 1.5, most: 660 },
};

export type GameEventName = 'ready' | 'start' | 'end' | 'call' | 'change';

export type ToHost =
  | { igroteka: 'hello' }
  /** It comes with a port, for `StorageCalls`. */
  | { igroteka: 'storage' }
  | { igroteka: 'height'; height: number; /** Whether that is the reserved height. */ fits: boolean }
  | { igroteka: 'event'; name: GameEventName; detail: object };

export type ToGame =
  | { igroteka: 'newGame' }
  | { igroteka: 'attribute'; name: LiveAttribute; value: string | null }
  | { igroteka: 'brand'; brand: Brand }
  | { igroteka: 'picture'; picture: Blob | null };

/** A text of localStorage. As a change, null removes it. */
export type Item = [key: string, text: string | null];

/** What a game may do with its copy in the host's storage. Keys come without the save's prefix. */
export interface StorageCalls {
  items: () => Item[];
  /** In order, up to the first that fails. */
  setItems: (changes: Item[]) => void;
  keys: (prefix: string) => Promise<string[]>;
  rows: (prefix: string) => Promise<Row[]>;
  get: (keys: string[]) => Promise<unknown[]>;
  setRows: (changes: Row[]) => Promise<void>;
}

export interface StorageRequest {
  id: number;
  call: keyof StorageCalls;
  argument: unknown;
}

export type StorageReply =
  | { id: number; result?: unknown; /** The error's name. */ error?: string }
  /** From another embed of the same save, in this tab or another. */
  | { changed: Item[] };
