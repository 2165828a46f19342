// Gathers the builds into the root dist/: the whole site, and the command that serves it.
import {
  chmodSync, cpSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  allGames, APPS, markWithHub, ROOT,
} from '../games.ts';

const dist = join(ROOT, 'dist');
const site = join(dist, 'site');

rmSync(dist, { recursive: true, force: true });
cpSync(join(APPS, 'hub/dist'), site, { recursive: true });
for (const { id, folder } of allGames()) {
  cpSync(join(folder, 'dist'), join(site, id), { recursive: true });
  const page = join(site, id, 'index.html');
  writeFileSync(page, markWithHub(readFileSync(page, 'utf8')));
}
cpSync(join(ROOT, 'packages/ui-kit/embed.d.ts'), join(dist, 'embed.d.ts'));
cpSync(join(ROOT, 'packages/cli/dist'), dist, { recursive: true });
chmodSync(join(dist, 'cli.js'), 0o755);
console.log('The site is in dist/site.');
