import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { ROOT } from './games.ts';

/**
 * The path of a file of outside reference data, in the folder that IGROTEKA_DATA names.
 * Without that file it says that the check is skipped, and returns undefined.
 */
export function dataPath(name: string): string | undefined {
  const folder = process.env.IGROTEKA_DATA;
  const path = folder ? resolve(ROOT, folder, name) : undefined;
  if (path && existsSync(path)) return path;
  console.warn(`Skipping the checks on ${name}: IGROTEKA_DATA does not name a folder that holds it.`);
  return undefined;
}
