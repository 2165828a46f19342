// Words are shipped by group and language: `text/ru/screen.ts` of every package is one chunk, and
// `text/ru/more.ts` of every package is another. Each chunk is a generated module that re-exports
// its tables. The bundler's own chunk groups would do too, but they import its runtime from one
// more file, which costs the start a round trip.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { ROOT } from '../games.ts';

const PREFIX = '\0igroteka/words-';
const CHUNK_ID = new RegExp(`^${PREFIX}`);
const TABLE_IMPORT = /import\('\.\/(\w+)\/(screen|more)\.ts'\)/g;

/** The name under which a chunk exports the table of the package in this folder. */
const exportName = (folder: string): string => basename(folder).replaceAll('-', '_');

/** The folders of an app and of the workspace packages that it depends on. */
function packagesOf(app: string): string[] {
  const { dependencies } = JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')) as { dependencies: object };
  const kits = Object.keys(dependencies).filter((name) => name.startsWith('@igroteka/'));
  return [app, ...kits.map((name) => join(ROOT, 'packages', basename(name)))];
}

export const wordChunks = (app: string): Plugin => ({
  name: 'igroteka:word-chunks',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/text\/index\.ts$/ },
    handler: (code, id) => code.replace(TABLE_IMPORT, (_, language: string, group: string) => (
      `import(${JSON.stringify(`${PREFIX}${group}-${language}`)})
        .then((tables) => ({ default: tables.${exportName(join(id, '../../..'))} }))`
    )),
  },
  resolveId: { filter: { id: CHUNK_ID }, handler: (id) => id },
  load: {
    filter: { id: CHUNK_ID },
    handler(id) {
      const [group, language] = id.slice(PREFIX.length).split('-');
      return packagesOf(app).map((folder) => {
        const table = join(folder, 'src/text', language, `${group}.ts`);
        return existsSync(table) ? `export { default as ${exportName(folder)} } from ${JSON.stringify(table)};` : '';
      }).join('\n');
    },
  },
});

/** The file with the first screen's words, by language. */
export const screenWordFiles = (bundle: Rolldown.OutputBundle): Record<string, string> => (
  Object.fromEntries(Object.values(bundle).flatMap((file) => {
    const language = file.type === 'chunk' && /^words-screen-(\w+)$/.exec(file.name)?.[1];
    return language ? [[language, file.fileName]] : [];
  }))
);
