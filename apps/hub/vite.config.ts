import { defineConfig } from 'vite';
import { APPS } from '../../packages/dev-kit/src/games.ts';
import { csp } from '../../packages/dev-kit/src/vite/csp.ts';
import { BUILD } from '../../packages/dev-kit/src/vite/game-config.ts';

// The hub's page is apps/index.html, so that in development the games lie below it.
export default defineConfig({
  root: APPS,
  base: './',
  build: { ...BUILD, outDir: 'hub/dist' },
  plugins: [csp("frame-src 'self'")],
});
