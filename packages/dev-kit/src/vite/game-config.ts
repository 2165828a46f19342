import type { BuildEnvironmentOptions, UserConfig } from 'vite';
import { TARGETS } from '../floor/floor.ts';
import { readGame } from '../games.ts';
import { budget, floor } from './bundle-checks.ts';
import { devServer } from './dev-server.ts';
import { csp, preamble } from './head.ts';
import { identity } from './identity.ts';
import { inlineStart } from './inline-start.ts';
import { offline } from './offline.ts';
import { embedFiles } from './scripts.ts';
import { minifyTemplates } from './templates.ts';
import { wordChunks } from './words.ts';

export const BUILD: BuildEnvironmentOptions = {
  target: TARGETS,
  // Vite preloads all that a lazy chunk imports, so that it comes at once and not in a chain.
  // The first script has run by then.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (_, files) => files.filter((file) => !/\/index-[\w-]+\.js$/.test(file)),
  },
  reportCompressedSize: false,
  license: { fileName: 'licenses.txt' },
  rolldownOptions: {
    output: {
      codeSplitting: {
        groups: [
          // Without this, what the first script shares with a feature may become another chunk.
          { name: 'first-screen', tags: ['$initial'], priority: 1 },
          // One chunk for all that features share, in place of one for each set of them.
          { name: 'shared', minShareCount: 2 },
        ],
      },
    },
  },
};

/** The whole Vite config of the game in a folder. */
export function gameConfig(folder: string): UserConfig {
  const game = readGame(folder);
  return {
    base: './',
    appType: 'mpa',
    build: BUILD,
    worker: { format: 'es' },
    plugins: [
      devServer(new Map([['/', game]])),
      minifyTemplates(),
      wordChunks(folder),
      csp(),
      preamble(game.id),
      identity(game),
      embedFiles(game),
      inlineStart(),
      offline(folder, { holdsGame: true }),
      floor(),
      budget(game),
    ],
  };
}
