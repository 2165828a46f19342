// How a value from a backup joins the one that is here. Whatever a backup carries is declared with
// one of these. For progress, the result must not depend on the order, nor change on a repeat.

export type Merge<Value> = (ours: Value, theirs: Value) => Value;

export type Entry<Value> = [id: string, value: Value];

/** For two entries of a collection that have one id. It gives the entries to store. */
export type MergeEntries<Value> = (id: string, ours: Value, theirs: Value) => Entry<Value>[];

/** For a choice rather than progress: the player has asked for what is in the file. */
export const takeTheirs = <Value>(_: Value, theirs: Value): Value => theirs;

export const unionOf = (ours: readonly string[], theirs: readonly string[]): string[] => (
  [...new Set([...ours, ...theirs])].sort()
);
