// The package's entry. It runs from dist/, beside the assembled site.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { helpFor, parseCommand, UserError } from './command.ts';
import { exportGame, gamesOf } from './export.ts';
import { serveSite } from './serve.ts';

const pathTo = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

try {
  const command = parseCommand(process.argv.slice(2));
  if (command.name === 'help') console.log(helpFor(gamesOf(pathTo('site'))));
  if (command.name === 'version') {
    console.log((JSON.parse(readFileSync(pathTo('../package.json'), 'utf8')) as { version: string }).version);
  }
  if (command.name === 'serve') {
    const { url } = await serveSite(pathTo('site'), command);
    console.log(`Igroteka is at ${url} (Ctrl+C stops it)`);
  }
  if (command.name === 'export') {
    exportGame(pathTo('site'), command.game, command.folder);
    console.log(`Copied ${command.game} to ${command.folder}. Embed it with:\n`);
    console.log(`<script src="URL_OF_THAT_FOLDER/embed.js"></script>\n<igroteka-${command.game}></igroteka-${command.game}>`);
  }
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`igroteka: ${error.message}`);
  process.exitCode = 1;
}
