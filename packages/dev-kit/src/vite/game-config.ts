import type { BuildEnvironmentOptions, UserConfig } from 'vite';
import { TARGETS } from '../floor/floor.ts';
import { readGame } from '../games.ts';
import { budget } from './budget.ts';
import { companions } from './companions.ts';
import { csp } from './csp.ts';
import { devServer } from './dev-server.ts';
import { floor } from './floor.ts';
import { identity } from './identity.ts';
import { offline } from './offline.ts';
import { preamble } from './preamble.ts';
import { squeezeTemplates } from './templates.ts';

export const BUILD: BuildEnvironmentOptions = {
  target: TARGETS,
  // A list of every lazy chunk's imports would weigh on the first screen more than it saves later.
  modulePreload: { polyfill: false, resolveDependencies: () => [] },
  reportCompressedSize: false,
  license: { fileName: 'licenses.txt' },
  // One chunk for the first screen, and one for its words, gzip better than many.
  rolldownOptions: {
    output: {
      codeSplitting: {
        groups: [
          { name: 'first-screen', tags: ['$initial'], priority: 1 },
          { name: 'words-ru', test: /text.ru.screen\.ts$/ },
          { name: 'words-en', test: /text.en.screen\.ts$/ },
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
      squeezeTemplates(),
      csp(),
      preamble(),
      identity(game),
      companions(game),
      offline(folder, { holdsGame: true }),
      floor(),
      budget(game),
    ],
  };
}
