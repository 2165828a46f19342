// The game's side of an embed. In a page of its own, or a plain iframe, it says nothing.
import type { Backend } from '@igroteka/game-core/storage/backend';
import {
  HOST_PARAMETER, KEEP_PARAMETER, LIVE_ATTRIBUTES, PICTURE_ATTRIBUTE,
  type GameEventName, type LiveAttribute, type ToGame, type ToHost,
} from './protocol.ts';
import { parameter } from '../page/parameters.ts';

/** In a frame of any kind. */
export const isFramed = (): boolean => window.parent !== window;

const hostOrigin = (): string | undefined => (isFramed() ? parameter(HOST_PARAMETER) : undefined);

/** Inside the embed element, whose height follows ours. */
export const isEmbedded = (): boolean => hostOrigin() !== undefined;

export function tellHost(message: ToHost, ports?: MessagePort[]): void {
  const origin = hostOrigin();
  // A page opened from a file has no origin to address.
  if (origin) window.parent.postMessage(message, /^https?:\/\/[^/\s]+$/.test(origin) ? origin : '*', ports);
}

/**
 * Storage that the host keeps a copy of, for a game from another origin. It rejects if its code
 * does not load: a game that began empty would later be taken for the newer copy.
 */
export async function openMirror(prefix: string): Promise<Backend | undefined> {
  if (!isEmbedded() || hostOrigin() === window.origin) return undefined;
  if (parameter(KEEP_PARAMETER) === undefined) return undefined;
  const { port1, port2 } = new MessageChannel();
  tellHost({ igroteka: 'storage' }, [port2]);
  return (await import('./mirror.ts')).mirrorToHost(port1, prefix);
}

/** Fires `igroteka:<name>` on the embed element. */
export const emit = (name: GameEventName, detail: object = {}): void => (
  tellHost({ igroteka: 'event', name, detail })
);

export function onHostMessage(listener: (message: ToGame) => void): void {
  window.addEventListener('message', ({ source, origin, data }: MessageEvent<ToGame | null>) => {
    if (data && source === window.parent && origin === hostOrigin()) listener(data);
  });
}

export function onHostCommand({ newGame, setAttribute }: {
  newGame: () => void;
  setAttribute: (name: LiveAttribute, value: string | undefined) => void;
}): void {
  onHostMessage((data) => {
    if (data.igroteka === 'newGame') newGame();
    if (data.igroteka === 'attribute' && LIVE_ATTRIBUTES.includes(data.name)) {
      setAttribute(data.name, typeof data.value === 'string' ? data.value : undefined);
    }
  });
}

/** A tab of its own has no host behind it, and needs its menu. */
const FRAME_ONLY = [HOST_PARAMETER, KEEP_PARAMETER, PICTURE_ATTRIBUTE, 'backdrop', 'controls'];

export function openOwnTab(): void {
  const address = new URL(window.location.href);
  FRAME_ONLY.forEach((name) => address.searchParams.delete(name));
  window.open(address, '_blank', 'noopener');
}

/**
 * The file that the element fetches for `picture-src`, or null if it fails. Undefined if none was
 * asked for. Call it before the game is shown, since the file follows `ready`.
 */
export function awaitHostPicture(): Promise<Blob | null> | undefined {
  if (!isEmbedded() || parameter(PICTURE_ATTRIBUTE) === undefined) return undefined;
  return new Promise((resolve) => {
    onHostMessage((message) => {
      if (message.igroteka === 'picture') resolve(message.picture);
    });
  });
}
