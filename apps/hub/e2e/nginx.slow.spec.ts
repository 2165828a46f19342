import { expect, test } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { requireProgram } from '@igroteka/dev-kit/install';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  answers, freePort, run, start,
} from './testing/commands.ts';
import { GAMES } from './testing/games.ts';
import { frameOf, snippet } from './testing/host.ts';

const [, DOCUMENTED] = /```nginx\n([^`]+)```/.exec(readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8'));

test('nginx, set up as documented, serves three origins that a fourth embeds', async ({ page, request }, { outputDir }) => {
  const nginx = requireProgram('nginx', 'nginx-light');
  const port = await freePort();
  const roots = [...GAMES.map(({ id }) => join(outputDir, id)), outputDir];
  const origins = roots.map((_, index) => `127.0.0.${index + 1}:${port}`);
  const urls = origins.map((origin) => `http://${origin}/`);
  for (const { id } of GAMES) run(outputDir, 'node', join(ROOT, 'dist/cli.js'), 'export', id, id);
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
    const assets = responses.filter((one) => /\/assets\/.*\.(js|css|svg)$/.test(one.url()));
    expect(new Set(assets.map((one) => one.headers()['content-encoding']))).toEqual(new Set(['br']));
    const script = assets.find((one) => one.url().endsWith('.js')).url();
    for (const [accepted, encoding] of [['gzip', 'gzip'], ['gzip, br;q=0', 'gzip'], ['br;q=0.5', 'br'], ['identity', undefined]]) {
      const headers = (await request.get(script, { headers: { 'accept-encoding': accepted } })).headers();
      expect([headers['content-encoding'], headers.vary], accepted).toEqual([encoding, 'Accept-Encoding']);
    }
    expect((await request.get(`${urls[0]}embed.js`)).headers()['content-encoding']).toBe('gzip');
    expect((await request.get(`${urls[0]}manifest.webmanifest`)).headers()['content-type']).toBe('application/manifest+json');
  } finally {
    server.stop();
  }
});
