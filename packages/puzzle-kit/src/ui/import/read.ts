// Finds out what a text or a file holds. Links to this game are read here, and all else by the
// puzzle's own formats.
import { MAX_INPUT_BYTES } from '@igroteka/game-core/bytes';
import { parsed, refused, type Parsed } from '@igroteka/game-core/parsed';
import { readText } from '@igroteka/ui-kit/controls/files';
import { parameter } from '@igroteka/ui-kit/page/parameters';
import type { Measured } from '../../model/batch.ts';
import { parseReplay } from '../../model/log-link.ts';
import type { LogOf, PuzzleTypes } from '../../model/puzzle-types.ts';
import type { NamedLog } from '../../model/review.ts';
import { puzzleMoreText } from '../../text/index.ts';
import type { DailyDealer, Puzzle } from '../puzzle.ts';
import type { ExportFormats } from '../share.ts';

/** Why an input cannot be used, in a whole sentence. */
type Refusal = () => string;

/** A board comes as a log without events. A refusal may offer something to open instead. */
export type Reading<T extends PuzzleTypes> = Parsed<LogOf<T>, Refusal> & {
  instead?: { label: () => string; log: LogOf<T> };
  isReplayLink?: boolean;
};

export interface Column {
  label: () => string;
  /** For a narrow screen, where the label is long. */
  short?: () => string;
  format: (figure: number) => string;
}

/** What a puzzle needs only for files. */
export interface Files<T extends PuzzleTypes> {
  /** Reads a file that is not plain text. It also comes decoded, for whatever text it holds. */
  readBinary?: (bytes: Uint8Array, text: string, name: string) => Reading<T>;
  /** Of the table that several files make. */
  columns: readonly Column[];
  /** A figure for each column, and a few words on what the file holds. */
  measure: (log: LogOf<T>, signal: AbortSignal) => Promise<Measured>;
}

export interface ImportExport<T extends PuzzleTypes> extends ExportFormats<T> {
  /** Names the formats that the puzzle reads. */
  about: () => string;
  example: string;
  /** Reads the `board` parameter. */
  parseBoard: (text: string) => Parsed<T['deal'], Refusal>;
  /** Reads text that was pasted, or is in a file. */
  read: (text: string) => Reading<T>;
  files: Files<T>;
  /** Takes files that claim to be pictures, at any size. */
  onPicture?: (file: File) => void;
}

/** All that it takes to read an input and to open it. */
export interface Importer<T extends PuzzleTypes> {
  puzzle: Puzzle<T>;
  formats: ImportExport<T>;
  dailyDeal: DailyDealer<T>;
  review: (log: LogOf<T>, place?: { position: number }) => unknown;
}

/** A link may come with words around it, as from a chat, and a board in it with raw spaces. */
const SHARED_LINK = /[?#&]((?:replay|board)=\S*)((?:[ \u00a0][\d*._/,;xх[\]]+(?![\p{L}\d])){0,999})/u;

/** Where a link may end, the likeliest first. A last dot is a full stop, or a cell of the board. */
function linksIn(content: string): Pick<URL, 'hash' | 'search'>[] {
  const [, unbroken = '', spaced = ''] = SHARED_LINK.exec(content) ?? [];
  const searches = [unbroken + spaced, unbroken].flatMap((found) => {
    const whole = found.replace(/[)»”"'>,!?]{1,3}\.?$/, '');
    const dotless = whole.replace(/\.$/, '');
    return /[\w\]-]\.$/.test(whole) ? [dotless, whole] : [whole, dotless];
  });
  return [...new Set(searches)].map((search) => ({ hash: '', search }));
}

/**
 * Whose is the first address in a text. This game lies in a folder of its name, or at the root of
 * a host of its own, which nothing tells from another site's.
 */
function ownerOf(content: string, game: string, origin: string): 'ours' | 'unsure' | 'other' {
  const [, host, path = ''] = /(https?:\/\/[^\s/?#]+)(\/[^\s?#]*)?/i.exec(content) ?? [];
  const folder = path.replace(/\/(index\.html)?$/, '');
  if (host === origin || folder.endsWith(`/${game}`)) return 'ours';
  return folder ? 'other' : 'unsure';
}

/** Control characters, but for those of layout and the mark that ends a DOS file. */
const BINARY = /[^\P{Cc}\t-\r\cZ\x7f-\x9f]/u;

export const refusal = (cause: keyof typeof puzzleMoreText.value.import.errors) => (
  refused(() => puzzleMoreText.value.import.errors[cause])
);

export async function readReplay<T extends PuzzleTypes>(
  { puzzle, formats }: Importer<T>,
  text: string,
): Promise<Reading<T>> {
  const log = await parseReplay(puzzle.rules, text, formats.replayExtra?.attach);
  if (log.ok) return { ...log, isReplayLink: true };
  return refused(() => puzzleMoreText.value.replayErrors[log.error]);
}

/** Undefined if the text has no link with a board or a replay. */
async function readLink<T extends PuzzleTypes>(importer: Importer<T>, content: string) {
  const { formats } = importer;
  const links = linksIn(content);
  const replay = parameter('replay', links[links.length - 1]);
  if (replay !== undefined) return readReplay(importer, replay.replace(/\.$/, ''));
  const readings = links.flatMap((link) => parameter('board', link) ?? []).map(formats.read);
  return readings.find(({ ok }) => ok) ?? readings.at(0);
}

const PICTURE_ADDRESS = /^(?:data:image\/|https?:\/\/[^\s?#]+\.(?:png|jpe?g|gif|webp|avif|svg)(?:[?#]\S*)?$)/i;

/** The page fetches nothing from other sites, so a picture's address is of no use to it. */
export const refusePicture = <T extends PuzzleTypes>({ formats }: Importer<T>): Reading<T> => (
  refusal(formats.onPicture ? 'pictureAddress' : 'picture')
);

export async function readPasted<T extends PuzzleTypes>(
  importer: Importer<T>,
  content: string,
): Promise<Reading<T>> {
  if (content.length > MAX_INPUT_BYTES) return refusal('tooBig');
  if (!content.trim()) return refusal('empty');
  if (PICTURE_ADDRESS.test(content.trim())) return refusePicture(importer);
  const owner = ownerOf(content, importer.puzzle.id, window.location.origin);
  const linked = await readLink(importer, content);
  // Other programs also call a parameter `board` or `replay`, and theirs are not damaged.
  if (linked && (linked.ok || owner !== 'other')) return linked;
  const isBare = owner === 'ours' && /^https?:[^\s=]*$/i.test(content.trim());
  return isBare ? refusal('bareLink') : importer.formats.read(content);
}

export async function readFile<T extends PuzzleTypes>(
  importer: Importer<T>,
  file: File,
): Promise<Reading<T>> {
  if (file.size > MAX_INPUT_BYTES) return refusal('tooBig');
  const content = await Promise.all([readText(file), file.arrayBuffer()]).catch(() => undefined);
  if (!content) return refusal('unreadable');
  const [text, buffer] = content;
  const { readBinary } = importer.formats.files;
  const read: Reading<T> = BINARY.test(text)
    ? readBinary?.(new Uint8Array(buffer), text, file.name) ?? refusal('unknownFile')
    : await readPasted(importer, text);
  return read.ok ? parsed<NamedLog<T>>({ ...read.value, fileName: file.name }) : read;
}
