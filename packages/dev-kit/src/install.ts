import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram } from './browser.ts';

/** Installs Debian packages where that needs no password, saying so first. True on success. */
export function installDebian(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  const apt = (...args: string[]): boolean => spawnSync('apt-get', ['-qq', ...args], {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;
  return apt('update') && apt('install', '-y', '--no-install-recommends', ...packages);
}

/** The path of a program that a slow check needs. It is installed, or the check fails. */
export function requireProgram(name: string, ...packages: string[]): string {
  const path = findProgram(name) ?? (installDebian(...packages) ? findProgram(name) : undefined);
  if (!path) throw new Error(`This check needs ${name}. On Debian: sudo apt-get install ${packages.join(' ')}`);
  return path;
}

/** Imports a heavy tool that only slow checks need, installing it outside the workspace first. */
export async function importApart(name: string, version: string): Promise<unknown> {
  const folder = join(tmpdir(), `igroteka-${name}-${version}`);
  const entry = join(folder, 'entry.mjs');
  if (!existsSync(entry)) {
    console.log(`Installing ${name} ${version} into ${folder}.`);
    mkdirSync(folder, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${name}@${version}`, { cwd: folder });
    writeFileSync(entry, `export { default } from '${name}';\n`);
  }
  return (await import(pathToFileURL(entry).href) as { default: unknown }).default;
}
