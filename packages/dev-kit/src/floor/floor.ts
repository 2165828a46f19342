// The browser floor: the oldest browsers that the games are built for, and what they support by
// MDN's compatibility data. The build lowers syntax to them, and refuses whatever else they lack.
import { createRequire } from 'node:module';
import type {
  BrowserName, CompatData, CompatStatement, SimpleSupportStatement,
} from '@mdn/browser-compat-data';

export const FLOOR = { chrome: 109, firefox: 115, safari: 16.4 };

export const TARGETS = Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`);

/**
 * Holds from the floor on, and not before it: `lh` came with Chrome 109 and Safari 16.4, and
 * `animation-composition` with Firefox 115. A test keeps it in step with the list.
 */
export const AT_FLOOR = '(width:1lh) or ((-moz-appearance:none) and (animation-composition:add))';

/** A feature, and its parts by name. */
export type CompatFeature = { [name: string]: CompatFeature | undefined };

let data: Record<keyof CompatData, CompatFeature> | undefined;

/** Read on first use: it is 18 MB of JSON, which the dev server never needs. */
export function compatData(): Record<keyof CompatData, CompatFeature> {
  data ??= createRequire(import.meta.url)('@mdn/browser-compat-data') as NonNullable<typeof data>;
  return data;
}

const COMPAT = '__compat';

export const partsOf = (
  feature?: CompatFeature,
): [string, CompatFeature][] => Object.entries(feature ?? {})
  .filter((part): part is [string, CompatFeature] => part[0] !== COMPAT);

export const partOf = (
  feature: CompatFeature | undefined,
  name: string,
): CompatFeature | undefined => (
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined
);

/** The floor's browsers that lack a feature. A feature that the data omits gives none. */
export function lackedBy(
  feature?: CompatFeature,
  { prefixed = false, floor = FLOOR } = {},
): string[] {
  const compat = feature?.[COMPAT] as CompatStatement | undefined;
  if (!compat) return [];
  const isBy = (version: unknown, limit: number): boolean => (
    typeof version === 'string' && parseFloat(version.replace('≤', '')) <= limit
  );
  const holdsIn = (limit: number) => (support: SimpleSupportStatement): boolean => (
    isBy(support.version_added, limit) && !isBy(support.version_removed, limit)
      && !support.flags && !support.alternative_name && (prefixed || !support.prefix)
  );
  return Object.entries(floor)
    .filter(([browser, version]) => ![compat.support[browser as BrowserName] ?? []]
      .flat().some(holdsIn(version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

/** Says which browsers lack a name, unless they all have one of the features that it may mean. */
export function describeLack(
  name: string,
  meanings: (CompatFeature | undefined)[],
  prefixed = false,
): string[] {
  const lacks = meanings
    .filter((one) => one?.[COMPAT])
    .map((one) => lackedBy(one, { prefixed }))
    .sort((a, b) => a.length - b.length);
  return lacks.at(0)?.length ? [`${name} is missing in ${lacks[0].join(', ')}`] : [];
}
