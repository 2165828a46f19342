// The format of stored values. Each is wrapped in an envelope, `{ version, data }`, in
// localStorage, IndexedDB and backups alike, and is checked by a schema when it is read.
import * as v from 'valibot';

/** Any other number in the place of a count marks a save as damaged. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Milliseconds since 1970, within what a Date can hold. */
export const Timestamp = v.pipe(Count, v.maxValue(8.64e15));

export interface Format<Value> {
  version: number;
  /** Checks stored data and turns it into a value. */
  schema: v.GenericSchema<unknown, Value>;
  /** The schema's inverse, where the stored form differs from the value. */
  encode?(value: Value): unknown;
  /** Brings the data of an older version up to this one. Without it, that is read as it is. */
  migrate?(data: unknown, version: number): unknown;
}

export interface Envelope {
  version: number;
  data: unknown;
}

export type ParsedStored<Value> = { status: 'ok'; value: Value } | { status: 'damaged' | 'newer' };

/** What can go wrong with storage. None of it stops a game. */
export type StorageProblem = 'damaged' | 'newer' | 'full' | 'blocked' | 'unread';

export const DAMAGED_SUFFIX = ':damaged';

export const serialize = <Value>(format: Format<Value>, value: Value): Envelope => ({
  version: format.version,
  data: format.encode ? format.encode(value) : value,
});

export function parseStored<Value>(format: Format<Value>, stored: unknown): ParsedStored<Value> {
  try {
    const { version, data } = stored as Envelope;
    if (!Number.isInteger(version) || version < 1) return { status: 'damaged' };
    if (version > format.version) return { status: 'newer' };
    const isOlder = version < format.version;
    const current = isOlder && format.migrate ? format.migrate(data, version) : data;
    const checked = v.safeParse(format.schema, current);
    return checked.success ? { status: 'ok', value: checked.output } : { status: 'damaged' };
  } catch {
    // Nonsense can also make a migration or a schema's own check throw.
    return { status: 'damaged' };
  }
}

export const problemOf = (error: unknown): StorageProblem => (
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked'
);
