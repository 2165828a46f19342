import { hearHost, isEmbedded } from './host.ts';
import { PICTURE_ATTRIBUTE } from './protocol.ts';
import { parameter } from '../page/parameters.ts';

/**
 * The file that the element fetches for `picture-src`, or null if it fails. Undefined if none was
 * asked for. Call it before the game is shown, since the file follows `ready`.
 */
export function awaitHostPicture(): Promise<Blob | null> | undefined {
  if (!isEmbedded() || parameter(PICTURE_ATTRIBUTE) === undefined) return undefined;
  return new Promise((resolve) => {
    hearHost((message) => {
      if (message.igroteka === 'picture') resolve(message.picture);
    });
  });
}
