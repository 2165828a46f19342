// Gathers the builds into the root dist/: the whole site, and the command that serves it.
import {
  chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import {
  allGames, APPS, embedTypes, markWithHub, ROOT,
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
// The command serves these copies, and nginx the Brotli ones, to a browser that accepts them.
for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
  const path = join(site, file);
  if (/\.(html|css|js|svg)$/.test(file)) {
    const content = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(content));
  }
}
writeFileSync(join(dist, 'embed.d.ts'), embedTypes());
cpSync(join(ROOT, 'packages/cli/dist'), dist, { recursive: true });
chmodSync(join(dist, 'cli.js'), 0o755);
console.log('The site is in dist/site.');
