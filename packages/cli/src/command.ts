// Reads the command line.
import { parseArgs } from 'node:util';

/** A mistake that the user can fix. Only its message is shown, with no stack trace. */
export class UserError extends Error {}

export const helpFor = (games: readonly string[]): string => `Usage:
  igroteka [--port PORT] [--host HOST]   Serve the hub and the games
  igroteka export GAME FOLDER            Copy one game into a new or empty folder

Games: ${games.join(', ')}

Options:
  -p, --port PORT   Port to listen on; 0 takes any free one (default: 8080)
      --host HOST   Address to listen on (default: 127.0.0.1, this machine only)
  -h, --help        Show this help
  -v, --version     Show the version`;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; port: number; host: string }
  | { name: 'export'; game: string; folder: string };

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const usageError = (message: string): UserError => new UserError(`${message} See igroteka --help.`);

function readArguments(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node's message goes on with advice that does not apply here.
    throw usageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

export function parseCommand(args: string[]): Command {
  const { values, positionals } = readArguments(args);
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };
  if (positionals.length === 0) {
    const { port = '8080', host = '127.0.0.1' } = values;
    if (!/^\d+$/.test(port) || Number(port) > 65_535) throw usageError(`The port must be a number from 0 to 65535, not "${port}".`);
    // An empty host would listen on every address.
    if (host === '') throw usageError('The host must not be empty.');
    return { name: 'serve', port: Number(port), host };
  }
  const [name, game, folder] = positionals;
  if (name !== 'export') throw usageError(`There is no command "${name}".`);
  if (positionals.length !== 3 || folder === '') throw usageError('Export takes a game and a folder.');
  if (values.port ?? values.host) throw usageError('Export takes no port or host.');
  return { name, game, folder };
}
