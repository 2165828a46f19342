// A backup as a file and as text to paste. It is a list of parts, each the save of one game. The
// first part is the file's top level, which is all that the first releases wrote or read.
import * as v from 'valibot';
import { fromBase64Url, toBase64 } from '../bytes.ts';
import { dateKey } from '../calendar.ts';
import {
  parsed, parseJson, refused, type Parsed,
} from '../parsed.ts';

export interface FileError { cause: 'not-a-backup' | 'cut-off' | 'newer' | 'too-big' }

/** Just under the longest string that a browser can make, so as large as a backup can be. */
export const MAX_BACKUP_BYTES = 500 * 2 ** 20;

const MARK = 'igroteka-backup';
const VERSION = 1;

const Head = v.object({ format: v.literal(MARK), version: v.number() });

export const PartSchema = v.object({
  // It becomes a part of storage keys.
  game: v.pipe(v.string(), v.check((game) => /^[\w-]{1,40}$/.test(game))),
  slots: v.record(v.string(), v.unknown()),
  // The file's name for collections.
  shelves: v.record(v.string(), v.record(v.string(), v.unknown())),
});
export type Part = v.InferOutput<typeof PartSchema>;

interface BackupFile {
  parts: Part[];
  /** YYYY-MM-DD, on the device that made it. Older files have none. */
  savedOn?: string;
}

const Body = v.object({
  ...PartSchema.entries,
  others: v.optional(v.array(PartSchema), []),
  // It is only shown, so a bad one is no reason to refuse the file.
  savedOn: v.fallback(v.optional(v.pipe(v.string(), v.isoDate())), undefined),
});

export const formatFile = ([first, ...others]: readonly Part[]): string => JSON.stringify({
  format: MARK,
  version: VERSION,
  savedOn: dateKey(new Date()),
  ...first,
  ...others.length > 0 && { others },
});

// As text, a file is `IGROTEKA=`, its gzip in base64, and `=`. That has no sign which a messenger
// takes for formatting, and gzip's checksum notices a lost piece.

const TEXT_MARK = 'IGROTEKA=';
const TEXT_START = new RegExp(TEXT_MARK.split('').join('[\\s>]*'));

export async function packText(file: string): Promise<string> {
  const packed = new Blob([file]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `${TEXT_MARK}${toBase64(bytes).replaceAll('=', '')}=`;
}

async function unpackText(afterMark: string): Promise<Parsed<string, FileError>> {
  // A long text is sent as several messages, and a copy of those has a heading before each, such as
  // "Anna, [31.12.26 18:00]" or "[18:00] Anna: ". So drop each line's start, up to a `]` or a `:`.
  const digits = afterMark.split('=', 1)[0].replace(/^.*[\]:]/gm, '').replace(/[^A-Za-z\d+/]/g, '');
  const bytes = fromBase64Url(digits.replaceAll('+', '-').replaceAll('/', '_'));
  let length = 0;
  // A short text can inflate to gigabytes, so count as they come.
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MAX_BACKUP_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes ?? '']).stream().pipeThrough(new DecompressionStream('gzip'));
    return parsed(await new Response(stream.pipeThrough(limit)).text());
  } catch {
    return refused({ cause: length > MAX_BACKUP_BYTES ? 'too-big' : 'cut-off' });
  }
}

/** How much of a text's start shows whether it is a backup. */
export const HEAD_LENGTH = 4096;

export function looksLikeBackup(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  return head.replace(/\s/g, '').includes(`"${MARK}"`) || TEXT_START.test(head);
}

/** JSON that was pasted with lines around it, or wrapped: no string of it holds a line break. */
function parsePastedJson(text: string): unknown {
  const joined = text.replace(/[\r\n]/g, '');
  return parseJson(joined.slice(joined.search(/{\s*"/), joined.lastIndexOf('}') + 1));
}

function parseParts(text: string): Parsed<BackupFile, FileError> {
  const isMarked = looksLikeBackup(text);
  const file = parseJson(text) ?? (isMarked ? parsePastedJson(text) : undefined);
  if (!v.is(Head, file)) return refused({ cause: file === undefined && isMarked ? 'cut-off' : 'not-a-backup' });
  if (file.version > VERSION) return refused({ cause: 'newer' });
  const body = v.safeParse(Body, file);
  if (!body.success) return refused({ cause: 'not-a-backup' });
  const { others, savedOn, ...first } = body.output;
  return parsed({ parts: [first, ...others], savedOn });
}

/** Reads either form. The values in the parts are not checked yet. */
export async function parseFile(text: string): Promise<Parsed<BackupFile, FileError>> {
  const plain = parseParts(text);
  const start = TEXT_START.exec(text);
  if (plain.ok || !start) return plain;
  const file = await unpackText(text.slice(start.index + start[0].length));
  return file.ok ? parseParts(file.value) : file;
}
