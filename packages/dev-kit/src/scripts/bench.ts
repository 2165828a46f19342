// Runs the benchmarks one after another, so that each has the machine to itself.
// Usage: pnpm bench [--quick] [WORD ...], where a word picks the files whose path holds it.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { APPS, ROOT } from '../games.ts';

const args = process.argv.slice(2).filter((arg) => arg !== '--');
const flags = args.filter((arg) => arg.startsWith('--'));
const words = args.filter((arg) => !flags.includes(arg));

const files = readdirSync(APPS)
  .map((app) => `apps/${app}/bench`)
  .filter((folder) => existsSync(join(ROOT, folder)))
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((file) => `${folder}/${file}`))
  .filter((file) => /\/solver\.ts$|\.bench\.ts$/.test(file))
  .filter((file) => words.every((word) => file.includes(word)));

for (const file of files) {
  console.log(`\n# ${file}\n`);
  const command = file.endsWith('.bench.ts') ? `playwright test --project=bench ${file}` : `tsx ${file} ${flags.join(' ')}`;
  if (spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }).status !== 0) process.exitCode = 1;
}
