import { defineConfig } from 'vite';
import { APPS } from '../../packages/dev-kit/src/games.ts';
import { csp } from '../../packages/dev-kit/src/vite/csp.ts';
import { floor } from '../../packages/dev-kit/src/vite/floor.ts';
import { BUILD } from '../../packages/dev-kit/src/vite/game-config.ts';
import { offline } from '../../packages/dev-kit/src/vite/offline.ts';
import { preamble } from '../../packages/dev-kit/src/vite/preamble.ts';

// The hub's page is apps/index.html, so that in development the games lie below it.
export default defineConfig({
  root: APPS,
  base: './',
  build: { ...BUILD, outDir: 'hub/dist' },
  plugins: [
    // A demo's element fetches the visitor's photo from memory.
    csp("frame-src 'self'", "connect-src 'self' blob:"),
    preamble(),
    offline(import.meta.dirname, { holdsGame: false }),
    floor(),
  ],
});
