// Runs programs as a user does: with none of the settings of the package manager that runs us.
import { ROOT } from '@igroteka/dev-kit/games';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const isOurs = (name) => /^(npm_(?!config_registry)|pnpm_(?!config_registry)|turbo_|node_path|init_cwd)/i.test(name);

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOurs(name))),
  PATH: process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules')).join(delimiter),
};

export function run(cwd, program, ...args) {
  mkdirSync(cwd, { recursive: true });
  return execFileSync(program, args, {
    cwd, env, encoding: 'utf8', stdio: 'pipe',
  }).trim();
}

/** A repository of its own that holds the project's files as they are now. */
export function copyProject(folder) {
  const files = run(ROOT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', 'commit', '-m', 'Copy');
  return folder;
}

/** Starts a program in a process group of its own, which `stop` ends. */
export function start(cwd, program, ...args) {
  const child = spawn(program, args, { cwd, env, detached: true });
  let printed = '';
  [child.stdout, child.stderr].forEach((output) => output.on('data', (text) => { printed += text; }));
  return {
    child,
    printed: () => stripVTControlCharacters(printed),
    stop() {
      try {
        process.kill(-child.pid);
      } catch {
        // It has ended by itself.
      }
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const answers = (url) => fetch(url).then(({ ok }) => ok, () => false);
