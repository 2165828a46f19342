// A game is a folder of apps/ that holds a game.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const APPS = join(ROOT, 'apps');

export interface GameManifest {
  id: string;
  folder: string;
  name: Record<'ru' | 'en', string>;
  description: Record<'ru' | 'en', string>;
  /** Its order on the hub. */
  place: number;
  colour: string;
  /** The game's own address parameters, each with the values that the hub offers. */
  parameters: Record<string, string[]>;
  /**
   * The hub's words for those parameters and values. `no picture` names `picture` left out, and
   * `skin classic` a value that another parameter has too.
   */
  labels: Record<'ru' | 'en', Record<string, string>>;
  /** What a new player gets for a parameter that is left out. The hub's snippet spells it out. */
  defaults: Record<string, string>;
  /** The permissions that its frame needs. */
  allow: string;
  /** The most that it may load until playable, gzipped. */
  budgetKb: number;
  /** Whether the first move already needs the worker. */
  startsWithWorker?: boolean;
}

export const readGame = (folder: string): GameManifest => ({
  ...JSON.parse(readFileSync(join(folder, 'game.json'), 'utf8')) as Omit<GameManifest, 'id' | 'folder'>,
  id: basename(folder),
  folder,
});

export const allGames = (): GameManifest[] => readdirSync(APPS)
  .map((name) => join(APPS, name))
  .filter((folder) => existsSync(join(folder, 'game.json')))
  .map(readGame);

/** The types that an embedder gets, with the games' names filled in. */
export const embedTypes = (): string => readFileSync(join(ROOT, 'packages/ui-kit/embed.d.ts'), 'utf8')
  .replace(/(?<=type IgrotekaGame = ).*/, `${allGames().map(({ id }) => `'${id}'`).join(' | ')};`);

/** Tells a game that the hub is one folder up. The CLI takes it out of a game exported alone. */
const HUB_MARK = '<meta name="igroteka-hub" content="../">';

export const markWithHub = (page: string): string => page.replace('</head>', `${HUB_MARK}</head>`);
