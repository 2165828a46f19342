// What a text or a file holds. Links to this game are known here, and all else by the puzzle.
import { MAX_INPUT_BYTES } from '@igroteka/game-core/bytes';
import { refused } from '@igroteka/game-core/parsed';
import { readText } from '@igroteka/ui-kit/controls/files';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import { parseReplay } from '../../model/log-link.ts';
import type { LogOf } from '../../model/puzzle-types.ts';
import { replayErrors } from '../../text/links.ts';
import { openText } from '../../text/open.ts';
import type { AppTypes, GameTypes, Puzzle } from '../definition.ts';
import type { ImportExport, Files, Reading } from './exchange.ts';
import { linksIn, ownerOf } from './pasted-links.ts';

export interface Opener<T extends AppTypes> {
  app: Puzzle<T>;
  exchange: ImportExport<GameTypes<T>>;
  review: (log: LogOf<T>) => void;
}

type Read<T extends AppTypes> = Promise<Reading<GameTypes<T>>>;

/** Control characters, but for those of layout and the mark that ends a DOS file. */
const BINARY = /[^\P{Cc}\t-\r\cZ\x7f-\x9f]/u;

export const refusal = (cause: keyof typeof openText.value.errors) => (
  refused(() => openText.value.errors[cause])
);

/** Undefined if the text has no link with a board or a replay. */
async function readLink<T extends AppTypes>({ app, exchange }: Opener<T>, content: string) {
  const links = linksIn(content);
  const replay = parameter('replay', links[links.length - 1]);
  if (replay !== undefined) {
    const log = await parseReplay(app.definition.rules, replay.replace(/\.$/, ''));
    return log.ok ? log : refused(() => replayErrors.value[log.error]);
  }
  const readings = links.flatMap((link) => parameter('board', link) ?? []).map(exchange.read);
  return readings.find(({ ok }) => ok) ?? readings.at(0);
}

export async function readPasted<T extends AppTypes>(opener: Opener<T>, content: string): Read<T> {
  if (content.length > MAX_INPUT_BYTES) return refusal('tooBig');
  if (!content.trim()) return refusal('empty');
  const owner = ownerOf(content, opener.app.definition.id, window.location.origin);
  const linked = await readLink(opener, content);
  // Other programs also call a parameter `board` or `replay`, and their links are not damaged ours.
  if (linked && (linked.ok || owner !== 'other')) return linked;
  const isBare = owner === 'ours' && /^https?:[^\s=]*$/i.test(content.trim());
  return isBare ? refusal('bareLink') : opener.exchange.read(content);
}

export async function readFile<T extends AppTypes>(
  opener: Opener<T>,
  { readBinary }: Files<GameTypes<T>>,
  file: File,
): Read<T> {
  if (file.size > MAX_INPUT_BYTES) return refusal('tooBig');
  const content = await Promise.all([readText(file), file.arrayBuffer()]).catch(() => undefined);
  if (!content) return refusal('unreadable');
  const [text, buffer] = content;
  if (!BINARY.test(text)) return readPasted(opener, text);
  return readBinary?.(new Uint8Array(buffer), text) ?? refusal('unknownFile');
}
