// Games exported into the sites that people really build, and the site under its two hosts' rules.
import { expect } from '@igroteka/dev-kit/fixtures';
import { ROOT } from '@igroteka/dev-kit/games';
import { importOnDemand, installOnDemand } from '@igroteka/dev-kit/install';
import { serve } from '@igroteka/dev-kit/server';
import {
  mkdirSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import {
  answers, freePort, run, start,
} from './testing/commands.ts';
import { distOf, isCached } from './testing/deploys.ts';
import {
  GAMES, GEM_PUZZLE, KHRYUNDEL, MINESWEEPER, queryOf,
} from './testing/games.ts';
import { frameOf, snippet, test } from './testing/host.ts';
import { staticHost } from './testing/static-hosts.ts';

test.use({ serviceWorkers: 'allow' });

const ARTICLE = GAMES.map((game) => snippet(`/${game.id}/`, game)).join('');
const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');

function writeSite(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  for (const { id } of GAMES) run(folder, 'node', join(ROOT, 'dist/cli.js'), 'export', id, `public/${id}`);
  return folder;
}

function nextSite() {
  const tools = installOnDemand('next@16.5.3', 'react@19.2.0', 'react-dom@19.2.0');
  const folder = writeSite(join(tools, `site-${process.pid}`), {
    'next.config.js': `module.exports = { turbopack: { root: ${JSON.stringify(tools)} } };`,
    'app/layout.jsx': 'export default ({ children }) => <html><body>{children}</body></html>;',
    'app/page.jsx': `export default () => <main>${ARTICLE}</main>;`,
  });
  const next = ['env', 'NEXT_TELEMETRY_DISABLED=1', join(tools, 'node_modules/.bin/next')];
  run(folder, ...next, 'build');
  return { folder, command: [...next, 'start', '--hostname', '127.0.0.1'] };
}

const viteSite = (scratch) => ({
  folder: writeSite(scratch, { 'index.html': `<!doctype html><h1>A blog</h1>${ARTICLE}`, 'vite.config.mjs': 'export default { cacheDir: ".vite" };' }),
  command: ['node', VITE, '--host', '127.0.0.1'],
});

async function playEmbeds(page) {
  for (const [index, game] of GAMES.entries()) {
    await page.locator(`igroteka-${game.id}`).scrollIntoViewIfNeeded();
    await game.move(frameOf(page, index));
    await game.hasMoved(frameOf(page, index));
  }
}

/** Leaves the page on the game, with its server gone. */
async function visitThenGoOffline(page, game, address, stop) {
  await page.goto(address);
  await isCached(page);
  await page.reload();
  await expect(game.hero(page)).toBeVisible();
  await stop();
  await expect.poll(() => answers(address)).toBe(false);
  await page.reload();
  await expect(game.hero(page)).toBeVisible();
}

for (const [name, makeSite] of Object.entries({ 'Next.js': nextSite, 'Vite’s dev server': viteSite })) {
  test(`exported into public/, the games play under ${name}, embedded and alone`, async ({ page }, { outputDir }) => {
    const { folder, command } = makeSite(outputDir);
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const server = start(folder, ...command, '--port', String(port));
    try {
      const isUp = async () => await answers(url) || server.printed();
      await expect.poll(isUp, { timeout: 120_000 }).toBe(true);
      await page.goto(url);
      await playEmbeds(page);
      await visitThenGoOffline(page, GEM_PUZZLE, `${url}/${GEM_PUZZLE.id}/index.html`, server.stop);
    } finally {
      server.stop();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}

/** Each defines `show(tag, attributes)`, which renders the element, or renders it again. */
const RENDERERS = {
  React: `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    window.show = (tag, attributes) => root.render(createElement(tag, attributes));`,
  Vue: `import { h, render } from 'vue';
    window.show = (tag, attributes) => render(h(tag, attributes), document.querySelector('main'));`,
};

async function bundleRenderer(name) {
  const root = installOnDemand('react@19.2.0', 'react-dom@19.2.0', 'vue@3.5.22');
  const entry = join(root, `${name}.js`);
  writeFileSync(entry, RENDERERS[name]);
  const [{ output }] = await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name } },
  });
  return output[0].code;
}

const shows = (css) => (frame) => expect(frame.locator(css).first()).toBeAttached();
const counts = (css, count) => (frame) => expect(frame.locator(css)).toHaveCount(count);
const rejects = (name) => (frame) => expect(frame.getByRole('alert')).toContainText(name);

/** Attributes, and what then shows in the frame. Between them they must name every attribute. */
const RENDERS = [
  [GEM_PUZZLE, { size: 3, picture: 'forest', lang: 'en' }, counts('[data-tile]', 8), shows('img[src*="forest"]'), shows('html[lang="en"]')],
  [GEM_PUZZLE, { ...GEM_PUZZLE.attributes, 'picture-src': '/logo.png', controls: 'minimal' }, shows('img[src^="blob:"]'), shows('[data-controls="minimal"]'), GEM_PUZZLE.move, GEM_PUZZLE.hasMoved],
  [GEM_PUZZLE, { mode: 'daily', date: '2024-01-06', save: 'other' }, counts('[data-tile]', 24)],
  [GEM_PUZZLE, { replay: 'none' }, (frame) => expect(frame.getByRole('alert')).toBeVisible()],
  [MINESWEEPER, { challenge: 'none' }, (frame) => expect(frame.getByRole('alert')).toContainText(/вызов/i)],
  [MINESWEEPER, {
    level: 'hard', logic: 'odd', skin: 'classic', theme: 'dark', sound: 'off',
  }, counts('[data-cell]', 480), rejects('logic'), shows('[data-skin="classic"][data-theme="dark"]'), shows('[aria-label="Звук"][aria-pressed="false"]')],
  [KHRYUNDEL, { pace: 'fast', accent: '#0052cc', background: '#fff' }, shows('[data-accent][data-background="solid"]'), (frame) => expect(frame.getByText('Пробный').first()).toBeVisible()],
];

for (const name of Object.keys(RENDERERS)) {
  test(`every attribute works from ${name}`, async ({ page, host, site }) => {
    await page.route('**/logo.png', (route) => route.fulfill({ path: join(distOf(KHRYUNDEL), 'preview.png') }));
    await host.open(`<main></main>${GAMES.map(({ id }) => `<script src="${site.url}/${id}/embed.js"></script>`).join('')}`);
    await page.addScriptTag({ content: await bundleRenderer(name) });
    for (const [{ id }, attributes, ...checks] of RENDERS) {
      await page.evaluate((given) => window.show(...given), [`igroteka-${id}`, attributes]);
      await expect.poll(() => page.locator('main > *').evaluate((node) => (
        node.getAttributeNames().map((each) => `${each}=${node.getAttribute(each)}`).sort()
      ))).toEqual(Object.entries(attributes).map((pair) => pair.join('=')).sort());
      for (const check of checks) await check(frameOf(page));
    }
    const { all, members } = await page.evaluate((ids) => {
      const elements = ids.map((id) => document.createElement(`igroteka-${id}`));
      const names = [...new Set(elements.flatMap((each) => each.constructor.observedAttributes))];
      return { all: names.sort(), members: names.filter((each) => each in elements[0]) };
    }, GAMES.map(({ id }) => id));
    expect([...new Set(RENDERS.flatMap(([, given]) => Object.keys(given)))].sort()).toEqual(all);
    // Every element has `lang`, which reflects its attribute.
    expect(members).toEqual(['lang']);
  });
}

test('the site plays under the rules of GitHub Pages', async ({ page, host }) => {
  // A project's site lies under its name; a folder gains its slash; all is cached for ten minutes.
  const pages = ({ path, query, isFolder }) => (isFolder && !path.endsWith('/')
    ? { redirect: `/project${path}/${query}` }
    : { headers: { 'cache-control': 'max-age=600', 'access-control-allow-origin': '*' } });
  const server = await serve({ '/project/': staticHost(join(ROOT, 'dist/site'), pages) });
  const home = `${server.url}/project/`;
  await host.open(GAMES.map((game) => snippet(`${home}${game.id}/`, game)).join(''));
  await playEmbeds(page);
  for (const game of GAMES) {
    await page.goto(home + game.id + queryOf(game));
    await expect(game.hero(page)).toBeVisible();
    await isCached(page);
  }
  await visitThenGoOffline(page, { hero: () => page.getByRole('heading', { name: 'Игротека' }) }, home, server.close);
});

/** Vercel's own library turns a `vercel.json` into the routes that its servers follow. */
async function vercelRule(settings) {
  const { getTransformedRoutes } = await importOnDemand('@vercel/routing-utils', '6.6.1');
  const { routes, error } = getTransformedRoutes(settings);
  expect(error).toBeNull();
  return ({ path, query }) => {
    const headers = { 'cache-control': 'public, max-age=0, must-revalidate' };
    for (const { src, status, headers: added = {} } of routes) {
      const pattern = new RegExp(src);
      if (src && pattern.test(path)) {
        if (status === 308) return { redirect: path.replace(pattern, added.Location) + query };
        for (const [key, value] of Object.entries(added)) headers[key.toLowerCase()] = value;
      }
    }
    return { headers };
  };
}

for (const game of GAMES) {
  test(`${game.id} plays under its vercel.json`, async ({ page, host, request }) => {
    const settings = JSON.parse(readFileSync(join(distOf(game), '../vercel.json'), 'utf8'));
    const server = await serve({ '/': staticHost(distOf(game), await vercelRule(settings)) });
    await host.open(snippet(`${server.url}/`, game).replace('<script', '<script type="module"'));
    await game.move(frameOf(page));
    await game.hasMoved(frameOf(page));
    const entry = await frameOf(page).locator('script[src]').evaluate(({ src }) => src);
    expect((await request.get(entry)).headers()['cache-control']).toContain('immutable');
    await visitThenGoOffline(page, game, server.url, server.close);
  });
}

for (const cleanUrls of [false, true]) {
  for (const trailingSlash of [undefined, false, true]) {
    test(`a game in a folder plays on Vercel with cleanUrls ${cleanUrls} and trailingSlash ${trailingSlash}`, async ({ page, host }) => {
      const rule = await vercelRule({ cleanUrls, trailingSlash, headers: [] });
      const server = await serve({ '/': staticHost(join(ROOT, 'dist/site'), rule) });
      const folder = `${server.url}/${GEM_PUZZLE.id}`;
      await host.open(snippet(`${folder}/`, GEM_PUZZLE));
      await GEM_PUZZLE.move(frameOf(page));
      await GEM_PUZZLE.hasMoved(frameOf(page));
      for (const ending of ['', '/', '/index.html']) {
        await page.goto(folder + ending);
        await expect(GEM_PUZZLE.hero(page)).toBeVisible();
      }
      await server.close();
    });
  }
}
