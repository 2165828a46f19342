// A whole log as text for a link: its stored form as JSON, deflated, in base64url.
// The zlib checksum catches a link that was cut off or mistyped.
import {
  fromBase64Url, MAX_EVENTS, MAX_INPUT_BYTES, toBase64Url,
} from '@igroteka/game-core/bytes';
import { serialize, parseStored } from '@igroteka/game-core/storage/format';
import {
  parsed, parseJson, refused, type Parsed,
} from '@igroteka/game-core/parsed';
import * as v from 'valibot';
import { FIELDS, logFormat, type StorableRules } from './log-format.ts';
import type { GameLog } from './log.ts';

export type ReplayError = 'cut-off' | 'too-big' | 'too-long' | 'newer' | 'illegal';

// The first letter tells the packing. Plain links are only read: earlier releases wrote them.
const DEFLATED = 'z';
const PLAIN = 'p';

/** `extra` travels beside the log. Releases that know of none read the log alone. */
export async function formatReplay<Deal, Kind extends string, State>(
  puzzle: StorableRules<Deal, Kind, State>,
  log: GameLog<Deal, Kind>,
  extra?: unknown,
): Promise<string> {
  const json = new Blob([JSON.stringify({ ...serialize(logFormat(puzzle), log), extra })]);
  const body = json.stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  return DEFLATED + toBase64Url(bytes);
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Parsed<string, ReplayError>> {
  let length = 0;
  // A few kilobytes can inflate to gigabytes, so count as they come.
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MAX_INPUT_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  try {
    return parsed(await new Response(stream.pipeThrough(limit)).text());
  } catch {
    return refused(length > MAX_INPUT_BYTES ? 'too-big' : 'cut-off');
  }
}

/** Counts a stored log's events, without the cost of playing them. */
function countPacked(envelope: unknown): number {
  const shape = v.object({ data: v.object({ events: v.unknown() }) });
  const events = v.is(shape, envelope) && envelope.data.events;
  return Array.isArray(events) ? events.length / FIELDS : 0;
}

export async function parseReplay<Deal, Kind extends string, State>(
  puzzle: StorableRules<Deal, Kind, State>,
  text: string,
  attach?: (log: GameLog<Deal, Kind>, extra: unknown) => GameLog<Deal, Kind>,
): Promise<Parsed<GameLog<Deal, Kind>, ReplayError>> {
  if (text.length > MAX_INPUT_BYTES) return refused('too-big');
  const bytes = fromBase64Url(text.slice(1));
  if (!bytes || ![DEFLATED, PLAIN].includes(text[0])) return refused('cut-off');
  const json = text[0] === PLAIN ? parsed(new TextDecoder().decode(bytes)) : await inflate(bytes);
  if (!json.ok) return json;
  const envelope = parseJson(json.value);
  if (envelope === undefined) return refused('cut-off');
  if (countPacked(envelope) > MAX_EVENTS) return refused('too-long');
  const stored = parseStored(logFormat(puzzle), envelope);
  if (stored.status !== 'ok') return refused(stored.status === 'newer' ? 'newer' : 'illegal');
  return parsed(attach?.(stored.value, (envelope as { extra?: unknown }).extra) ?? stored.value);
}
