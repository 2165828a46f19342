import { spawnSync } from 'node:child_process';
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
