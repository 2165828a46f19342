// Installs the programs and packages that only slow tests and benchmarks need, on first use.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram } from './browser.ts';

/** Installs Debian packages where that needs no password, saying so first. True on success. */
export function installDebian(...packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  // Two test workers may ask at once, and apt fails if another is running.
  const lockFile = join(tmpdir(), 'igroteka-apt.lock');
  const apt = (...args: string[]): boolean => spawnSync('flock', [lockFile, 'apt-get', '-qq', ...args], {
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

/** A folder outside the workspace, which is filled once and kept for later runs. */
function cachedFolder(name: string, packages: string[], fill: (folder: string) => void): string {
  const folder = join(tmpdir(), `igroteka-${[name, ...packages].join('-').replace(/[^\w.]+/g, '-')}`);
  const done = join(folder, 'installed');
  if (!existsSync(done)) {
    console.log(`Installing ${packages.join(', ')} into ${folder}.`);
    mkdirSync(folder, { recursive: true });
    fill(folder);
    writeFileSync(done, '');
  }
  return folder;
}

/** Installs heavy npm packages that only slow checks need, and gives their folder. */
export const installOnDemand = (...packages: string[]): string => cachedFolder('npm', packages, (cwd) => {
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${packages.join(' ')}`, { cwd });
});

export async function importOnDemand(name: string, version: string): Promise<unknown> {
  const entry = join(installOnDemand(`${name}@${version}`), `entry-${process.pid}.mjs`);
  writeFileSync(entry, `export { default } from '${name}';\n`);
  return (await import(pathToFileURL(entry).href) as { default: unknown }).default;
}

/** Installs programs from conda-forge, which keeps old versions, and gives their `bin` folder. */
export const requireConda = (...packages: string[]): string => join(cachedFolder('conda', packages, (folder) => {
  const conda = ['micromamba', 'mamba', 'conda'].map((name) => findProgram(name)).find(Boolean);
  if (!conda) throw new Error(`This check installs ${packages.join(', ')} from conda-forge. It needs micromamba, mamba or conda.`);
  execFileSync(conda, ['create', '--quiet', '--yes', '--prefix', join(folder, 'env'), '--override-channels', '--channel', 'conda-forge', ...packages]);
}), 'env/bin');

/** Makes sure of Debian's libraries, which cannot be looked for as programs are. */
export function requireLibraries(...packages: string[]): void {
  if (spawnSync('dpkg', ['--status', ...packages]).status === 0 || installDebian(...packages)) return;
  throw new Error(`This check needs libraries. On Debian: sudo apt-get install ${packages.join(' ')}`);
}
