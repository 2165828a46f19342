import { expect } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { serve } from '@igroteka/dev-kit/server';
import {
  appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  answers, copyProject, freePort, run, start,
} from './testing/commands.ts';
import {
  addressOf, GAMES, GEM_PUZZLE, queryOf,
} from './testing/games.ts';
import { frameOf, snippet, test as base } from './testing/host.ts';

const test = base.extend({
  // Outside the project, where no tool can find our workspace by looking upward.
  async scratch({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'igroteka-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  async launch({}, use) {
    const started = [];
    await use(async (...command) => {
      const server = start(...command);
      started.push(server);
      await expect.poll(server.printed, { timeout: 300_000 }).toMatch(/http:\/\/(localhost|127\.0\.0\.1):\d+/);
      return { ...server, url: /http:\/\/(localhost|127\.0\.0\.1):\d+/.exec(server.printed())[0] };
    });
    started.forEach((server) => server.stop());
  },
});

async function playAll(page, url) {
  await page.goto(url);
  await expect(page.locator('[data-game]')).toHaveCount(GAMES.length);
  for (const game of GAMES) {
    await page.goto(url + addressOf(game).replace('/?', '?'));
    await game.move(page);
    await game.hasMoved(page);
  }
}

const SOURCES = {
  'an npm pack tarball': (project) => join(project, run(project, 'npm', 'pack').split('\n').at(-1)),
  'a git URL': (project) => `git+file://${project}`,
};

const TYPED_HOST = `import type {} from 'igroteka/embed';
document.querySelector('igroteka-minesweeper')?.newGame();
document.addEventListener('igroteka:end', ({ detail }) => detail.game === 'khryundel' ? detail.ageMs : detail.ms);
`;

for (const [name, sourceOf] of Object.entries(SOURCES)) {
  test(`installed from ${name}, igroteka serves, exports and types its games`, async ({
    page, host, scratch, launch,
  }) => {
    const site = join(scratch, 'site');
    run(site, 'npm', 'install', sourceOf(copyProject(join(scratch, 'project'))));
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    expect(run(site, 'npx', 'igroteka', '--version')).toBe(version);

    const { url } = await launch(site, 'npx', 'igroteka', '--port', '0');
    await playAll(page, url);
    expect((await page.request.get(url)).headers()['content-encoding']).toBe('br');

    run(site, 'npx', 'igroteka', 'export', GEM_PUZZLE.id, 'public/puzzle');
    const own = await serve({ '/': join(site, 'public') });
    await host.open(snippet(`${own.url}/puzzle/`, GEM_PUZZLE));
    await GEM_PUZZLE.move(frameOf(page));
    await GEM_PUZZLE.hasMoved(frameOf(page));
    await own.close();

    writeFileSync(join(site, 'host.mts'), TYPED_HOST);
    expect(run(site, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'host.mts')).toBe('');
  });
}

test('npm start installs, serves every game with hot reload, and ends with npm', async ({
  page, host, scratch, launch,
}) => {
  const { url, child } = await launch(copyProject(scratch), 'npm', 'start', '--', '--port', String(await freePort()));
  await playAll(page, url);

  await host.open(snippet(`${url}/gem-puzzle/`, GEM_PUZZLE));
  await GEM_PUZZLE.move(frameOf(page));
  await GEM_PUZZLE.hasMoved(frameOf(page));

  await page.goto(`${url}/minesweeper/`);
  await expect(page.getByRole('grid')).toBeVisible();
  appendFileSync(join(scratch, 'packages/ui-kit/src/styles/shell.css'), 'h1 { cursor: wait; }');
  await expect(page.locator('h1')).toHaveCSS('cursor', 'wait');

  await page.goto('about:blank');
  child.kill();
  await expect.poll(() => answers(url)).toBe(false);
});

test('the commands that Vercel is given build one game alone', async ({ page, scratch }) => {
  const app = join(copyProject(scratch), 'apps', GEM_PUZZLE.id);
  const { installCommand, buildCommand, outputDirectory } = JSON.parse(readFileSync(join(app, 'vercel.json'), 'utf8'));
  run(app, 'sh', '-c', `${installCommand} && VERCEL_PROJECT_PRODUCTION_URL=puzzle.example ${buildCommand}`);
  const server = await serve({ '/': join(app, outputDirectory) });
  await page.goto(server.url + queryOf(GEM_PUZZLE));
  await GEM_PUZZLE.move(page);
  await GEM_PUZZLE.hasMoved(page);
  await expect(page.locator('[property="og:image"]')).toHaveAttribute('content', 'https://puzzle.example/preview.png');
  await server.close();
});
