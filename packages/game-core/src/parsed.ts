/** What every parser returns: a value, or an error that names its cause. Parsers never throw. */
export type Parsed<Value, Cause> = { ok: true; value: Value } | { ok: false; error: Cause };

export const parsed = <Value>(value: Value): Parsed<Value, never> => ({ ok: true, value });

export const refused = <const Cause>(error: Cause): Parsed<never, Cause> => ({ ok: false, error });

/** The value of a JSON text, or undefined if it is not one. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
