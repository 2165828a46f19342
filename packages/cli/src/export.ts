import {
  cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Refusal } from './refusal.ts';

export const gamesOf = (site: string): string[] => readdirSync(site)
  .filter((name) => existsSync(join(site, name, 'embed.js')));

function copyAlone(from: string, folder: string): void {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw new Refusal(`${folder} is a file, not a folder.`);
    const held = readdirSync(folder);
    if (held.length > 0) {
      const some = held.slice(0, 3).join(', ') + (held.length > 3 ? ', …' : '');
      throw new Refusal(`${folder} is not empty (${some}). Nothing was written: name a new or empty folder.`);
    }
  }
  cpSync(from, folder, { recursive: true, force: false, filter: (file) => !file.endsWith('.gz') });
  // A game on its own has no hub to link to.
  const page = join(folder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(/<meta name="igroteka-hub".*?>/, ''));
}

export function exportGame(site: string, game: string, folder: string): void {
  const games = gamesOf(site);
  if (!games.includes(game)) throw new Refusal(`There is no game "${game}". The games are: ${games.join(', ')}.`);
  try {
    copyAlone(join(site, game), folder);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`Cannot write to ${folder}: ${(error as Error).message}`);
  }
}
