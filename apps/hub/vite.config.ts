import { defineConfig } from 'vite';
import { allGames, APPS } from '../../packages/dev-kit/src/games.ts';
import { floor } from '../../packages/dev-kit/src/vite/bundle-checks.ts';
import { BUILD } from '../../packages/dev-kit/src/vite/game-config.ts';
import { csp, preamble } from '../../packages/dev-kit/src/vite/head.ts';
import { identity } from '../../packages/dev-kit/src/vite/identity.ts';
import { offline } from '../../packages/dev-kit/src/vite/offline.ts';
import { wordChunks } from '../../packages/dev-kit/src/vite/words.ts';

// The hub's page is apps/index.html, so that in development the games lie below it.
export default defineConfig({
  root: APPS,
  base: './',
  build: { ...BUILD, outDir: 'hub/dist' },
  plugins: [
    wordChunks(import.meta.dirname),
    // A demo's element fetches the visitor's photo from memory.
    csp("frame-src 'self'", "connect-src 'self' blob:"),
    preamble('hub'),
    identity({
      folder: import.meta.dirname,
      name: { ru: 'Игротека' },
      description: { ru: 'Сапёр, Пятнашки и Хрюндель: три браузерные игры, которые работают без сети и встраиваются в любой сайт.' },
      colour: '#faf6ee',
      games: allGames().sort((a, b) => a.place - b.place),
    }),
    offline(import.meta.dirname, { holdsGame: false }),
    floor(),
  ],
});
