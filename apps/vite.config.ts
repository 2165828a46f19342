// One server for the hub and every game.
import { defineConfig } from 'vite';
import { allGames } from '../packages/dev-kit/src/games.ts';
import { devServer } from '../packages/dev-kit/src/vite/dev-server.ts';

export default defineConfig({
  appType: 'mpa',
  cacheDir: '../node_modules/.vite',
  optimizeDeps: { entries: ['index.html', '*/index.html'] },
  plugins: [devServer(new Map(allGames().map((game) => [`/${game.id}/`, game])))],
});
