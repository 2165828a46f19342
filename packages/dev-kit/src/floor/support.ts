// What the floor's browsers have, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type {
  BrowserName, CompatData, CompatStatement, SimpleSupportStatement,
} from '@mdn/browser-compat-data';
import { FLOOR } from './floor.ts';

/** A feature, and its parts by name. */
export type Feature = { [name: string]: Feature | undefined };

let data: Record<keyof CompatData, Feature> | undefined;

/** Read on first use: it is 18 MB of JSON, which the dev server never needs. */
export function compatData(): Record<keyof CompatData, Feature> {
  data ??= createRequire(import.meta.url)('@mdn/browser-compat-data') as NonNullable<typeof data>;
  return data;
}

const COMPAT = '__compat';

export const partsOf = (feature?: Feature): [string, Feature][] => Object.entries(feature ?? {})
  .filter((part): part is [string, Feature] => part[0] !== COMPAT);

export const partOf = (feature: Feature | undefined, name: string): Feature | undefined => (
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined
);

/** The floor's browsers that lack a feature. None lacks what the data does not know. */
export function lackedBy(feature?: Feature, { prefixed = false, floor = FLOOR } = {}): string[] {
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

/** Says who lacks a name, unless one of the features that it may mean is safe. */
export function verdict(
  name: string,
  meanings: (Feature | undefined)[],
  prefixed = false,
): string[] {
  const lacks = meanings
    .filter((one) => one?.[COMPAT])
    .map((one) => lackedBy(one, { prefixed }))
    .sort((a, b) => a.length - b.length);
  return lacks.at(0)?.length ? [`${name} is missing in ${lacks[0].join(', ')}`] : [];
}
