// Address parameters, which are also an embed's attributes. Long ones travel in the fragment.
import { notify } from './notices.ts';
import { kitText } from '../text/index.ts';

const SHOWN_LENGTH = 24;

export function parameter(
  name: string,
  address: Pick<URL, 'hash' | 'search'> = window.location,
): string | undefined {
  return new URLSearchParams(address.hash.slice(1)).get(name)
    ?? new URLSearchParams(address.search).get(name)
    ?? undefined;
}

/** Tells the player that a value was not used. `why` is a whole sentence. */
export function rejectParameter(name: string, value: string, why: () => string): void {
  const shown = value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}…` : value;
  notify(() => kitText.value.badParameter(name, shown, why()), { key: `parameter:${name}` });
}

export const choiceOf = <Value extends string>(
  values: readonly Value[],
  given: string | undefined,
): Value | undefined => values.find((value) => value === given?.trim().toLowerCase());

/** A parameter with a fixed set of values. Any other gets a notice, and gives undefined. */
export function choiceParameter<const Value extends string>(
  name: string,
  values: readonly Value[],
  given = parameter(name),
): Value | undefined {
  if (given === undefined) return undefined;
  const value = choiceOf(values, given);
  if (value === undefined) rejectParameter(name, given, () => kitText.value.oneOf(values));
  return value;
}

let latest = '';

/** The one way to change the address: `back.ts` carries the latest down to older entries. */
export function replaceAddress(address: string | URL, state: unknown = window.history.state): void {
  latest = String(address);
  window.history.replaceState(state, '', address);
}

export const latestAddress = (): string => latest;

/** Drops a parameter that the player has overridden, so that a reload keeps their choice. */
export function forgetParameter(name: string): void {
  const address = new URL(window.location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  if (!address.searchParams.has(name) && !fragment.has(name)) return;
  address.searchParams.delete(name);
  fragment.delete(name);
  address.hash = fragment.toString();
  replaceAddress(address);
}
