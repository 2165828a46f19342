import {
  cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { UserError } from './command.ts';

export const gamesOf = (site: string): string[] => readdirSync(site)
  .filter((name) => existsSync(join(site, name, 'embed.js')));

function copyStandalone(from: string, folder: string): void {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file, not a folder.`);
    const entries = readdirSync(folder);
    if (entries.length > 0) {
      const some = entries.slice(0, 3).join(', ') + (entries.length > 3 ? ', …' : '');
      throw new UserError(`${folder} is not empty (${some}). Nothing was written: name a new or empty folder.`);
    }
  }
  // The page is changed below, and maybe later by the site's owner, so it gets no compressed copy.
  cpSync(from, folder, { recursive: true, force: false, filter: (file) => !/\.html\.(gz|br)$/.test(file) });
  // A game on its own has no hub to link to.
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(/<meta name="igroteka-hub".*?>/, ''));
}

export function exportGame(site: string, game: string, folder: string): void {
  const games = gamesOf(site);
  if (!games.includes(game)) throw new UserError(`There is no game "${game}". The games are: ${games.join(', ')}.`);
  try {
    copyStandalone(join(site, game), folder);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`Cannot write to ${folder}: ${(error as Error).message}`);
  }
}
