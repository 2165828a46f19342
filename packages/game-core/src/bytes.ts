// Bytes to and from the text forms that links and files use.

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 8192;
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return btoa(binary);
}

export const toBase64Url = (bytes: Uint8Array): string => toBase64(bytes)
  .replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> | undefined {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) return undefined;
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

/** The most that any reader of boards, moves or replays takes. */
export const MAX_INPUT_BYTES = 8 * 2 ** 20;

/** The most moves in a game that comes from a link, a file or pasted text. */
export const MAX_EVENTS = 200_000;
