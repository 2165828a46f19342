import { expect, test } from '@igroteka/dev-kit/fixtures';
import { APPS, ROOT } from '@igroteka/dev-kit/games';
import { requireProgram } from '@igroteka/dev-kit/install';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { answers, freePort, start } from './testing/commands.ts';
import { GAMES } from './testing/games.ts';
import { frameOf, snippet } from './testing/host.ts';

const [, DOCUMENTED] = /```nginx\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8'));

test('nginx, set up as documented, serves three origins that a fourth embeds', async ({ page, request }, { outputDir }) => {
  const nginx = requireProgram('nginx', 'nginx-light');
  const port = await freePort();
  const roots = [...GAMES.map(({ id }) => join(APPS, id, 'dist')), outputDir];
  const origins = roots.map((_, index) => `127.0.0.${index + 1}:${port}`);
  const urls = origins.map((origin) => `http://${origin}/`);
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, 'index.html'), GAMES.map((game, index) => snippet(urls[index], game)).join(''));
  writeFileSync(join(outputDir, 'nginx.conf'), `daemon off; master_process off; pid nginx.pid; events {}
    http {
      include /etc/nginx/mime.types;
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`).join(' ')}
      ${roots.map((root, index) => DOCUMENTED.replace('listen 80', `listen ${origins[index]}`).replace(/root .*/, `root "${root}";`)).join('')}
    }`);
  const server = start(outputDir, nginx, '-e', 'stderr', '-p', outputDir, '-c', 'nginx.conf');
  try {
    await expect.poll(async () => await answers(urls[3]) || server.printed()).toBe(true);
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(urls[3]);
    for (const [index, game] of GAMES.entries()) {
      await page.locator(`igroteka-${game.id}`).scrollIntoViewIfNeeded();
      await game.move(frameOf(page, index));
      await game.hasMoved(frameOf(page, index));
    }
    for (const response of responses.filter((one) => one.url().startsWith('http'))) {
      const cache = response.url().includes('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
      expect([response.status(), response.headers()['cache-control']], response.url()).toEqual([200, cache]);
    }
    expect((await request.get(`${urls[0]}embed.js`)).headers()['content-encoding']).toBe('gzip');
    expect((await request.get(`${urls[0]}manifest.webmanifest`)).headers()['content-type']).toBe('application/manifest+json');
  } finally {
    server.stop();
  }
});
