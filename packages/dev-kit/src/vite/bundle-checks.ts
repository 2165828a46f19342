// Checks of a finished bundle, which fail the build: its budgets, and the browser floor.
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { checkScripts } from '../floor/scripts.ts';
import { checkStyles } from '../floor/styles.ts';
import type { GameManifest } from '../games.ts';
import { screenWordFiles } from './words.ts';

type Bundle = Rolldown.OutputBundle;

const EMBED_BUDGET_KB = 4;
const MAX_SCRIPTS = 35;

export const contentOf = (file: Bundle[string]): string | Uint8Array => (
  file.type === 'chunk' ? file.code : file.source
);

/** As the site's own copies are compressed. */
const gzipped = (content: string | Uint8Array): Buffer => gzipSync(content, { level: 9 });

export const textOf = (file: Bundle[string]): string => Buffer.from(contentOf(file)).toString();

const filesOf = (bundle: Bundle, extension: string): string[] => Object.keys(bundle)
  .filter((file) => file.endsWith(extension));

/** These files, and all that they import statically. */
function withImports(bundle: Bundle, files: string[]): Set<string> {
  const all = new Set(files);
  for (const file of all) {
    // A worker's chunks reach this bundle as plain assets, so read imports from the text.
    const imports = textOf(bundle[file]).matchAll(/(?:from|import)\s*["'`]\.\/([\w.-]+\.js)/g);
    for (const [, name] of imports) all.add(`assets/${name}`);
  }
  return all;
}

/** The page, the images that it names, its words in the longer language, and their imports. */
function neededToPlay(game: GameManifest, bundle: Bundle): Set<string> {
  const page = textOf(bundle['index.html']);
  const { ru } = screenWordFiles(bundle);
  return withImports(bundle, Object.keys(bundle).filter((file) => ['index.html', ru].includes(file)
    || (file.endsWith('.svg') && page.includes(file))
    || (game.startsWithWorker && file.startsWith('assets/worker-'))));
}

/** The first screen may need two scripts only: the entry, and the words of one language. */
function extraStartScripts(bundle: Bundle): string[] {
  const entries = Object.values(bundle).filter((file) => file.type === 'chunk' && file.isEntry);
  return Object.values(screenWordFiles(bundle)).flatMap((words) => {
    const allowed = [words, ...entries.map(({ fileName }) => fileName)];
    return [...withImports(bundle, allowed)].filter((file) => !allowed.includes(file));
  });
}

/** Fails a build that loads too much before it can be played, or is cut into too many scripts. */
export const budget = (game: GameManifest): Plugin => ({
  name: 'igroteka:budget',
  apply: 'build',
  writeBundle(_, bundle) {
    const gzippedKb = (files: Iterable<string>): number => [...files]
      .reduce((sum, file) => sum + gzipped(contentOf(bundle[file])).length, 0) / 1000;
    const check = (what: string, amount: number, limit: number): void => {
      const line = `${game.id}, ${what}: ${Number(amount.toFixed(1))} of ${limit} allowed`;
      if (amount > limit) this.error(line);
      console.log(line);
    };
    const extra = extraStartScripts(bundle);
    if (extra.length > 0) this.error(`The first script or its words import more: ${extra.join(', ')}`);
    check('gzipped kB until playable', gzippedKb(neededToPlay(game, bundle)), game.budgetKb);
    check('gzipped kB of embed.js', gzippedKb(['embed.js']), EMBED_BUDGET_KB);
    check('scripts', filesOf(bundle, '.js').length, MAX_SCRIPTS);
  },
});

const FLOOR_ADVICE = 'Do without these, or test for them first: with @supports in a style sheet, and with typeof, in or ?. in a script.';

/**
 * Fails a build that needs a newer browser than the floor. It reads the output, and so sees what
 * was not lowered, and the libraries too.
 */
export const floor = (): Plugin => ({
  name: 'igroteka:floor',
  apply: 'build',
  writeBundle(_, bundle) {
    const read = (file: string): string => textOf(bundle[file]);
    const [scripts, sheets] = [filesOf(bundle, '.js'), filesOf(bundle, '.css')];
    const found = [...checkScripts(scripts.map(read)), ...sheets.map(read).map(checkStyles)];
    const faults = [...scripts, ...sheets].flatMap((file, at) => found[at].map((fault) => `${file}: ${fault}`));
    if (faults.length > 0) this.error(['Above the browser floor:', ...faults, FLOOR_ADVICE].join('\n'));
  },
});
