// Saves that outlast a frame's storage, and a database that fails.
import { expect } from '@igroteka/dev-kit/fixtures';
import { htmlPage, serve } from '@igroteka/dev-kit/server';
import { addStored, readStored } from '@igroteka/dev-kit/storage';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distOf } from './testing/deploys.ts';
import {
  addressOf, button, GEM_PUZZLE, hasWon, KHRYUNDEL, MINESWEEPER,
} from './testing/games.ts';
import {
  frameOf, snippet, test, testWithoutStorage,
} from './testing/host.ts';

const keysOf = (held, part) => Object.keys(held).filter((key) => key.includes(part));
const results = async (view) => keysOf((await readStored(view)).entries, ':results:');

/** The games' origin as the host's frames see it, with no game running. */
async function blankFrame(page, host, site) {
  await host.open(`<iframe src="${site.url}/blank"></iframe>`);
  return page.frames()[1];
}

/** What Safari does when it quits. */
async function dropFrameStorage(page, host, site) {
  await (await blankFrame(page, host, site)).evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
    return Promise.all(['igroteka', 'igroteka-journal'].map((name) => new Promise((resolve) => {
      indexedDB.deleteDatabase(name).onsuccess = resolve;
    })));
  });
}

async function win(view) {
  await GEM_PUZZLE.move(view);
  await GEM_PUZZLE.finish(view);
  await hasWon(view);
}

test('an embed’s game and history outlast its frame’s storage', async ({
  page, host, embed, site,
}) => {
  await host.open(embed(GEM_PUZZLE));
  await win(frameOf(page));
  await expect.poll(() => results(page)).toHaveLength(1);
  await host.open(embed(MINESWEEPER));
  await MINESWEEPER.move(frameOf(page));
  await expect.poll(async () => keysOf((await readStored(page)).slots, 'minesweeper'))
    .toContainEqual(expect.stringContaining(`igroteka:minesweeper:@@${encodeURIComponent(site.url)}::game~`));

  await dropFrameStorage(page, host, site);
  await host.open(embed(MINESWEEPER));
  await MINESWEEPER.hasMoved(frameOf(page));
  await host.open(embed(GEM_PUZZLE, {}));
  await expect(GEM_PUZZLE.hero(frameOf(page))).toBeVisible();
  await expect.poll(() => results(page.frames()[1])).toHaveLength(1);
});

test('a pig from before carries over, without the answer about the microphone', async ({
  page, host, embed, site,
}) => {
  await host.open(`<iframe src="${site.url}/khryundel/" width="400" height="700"></iframe>`);
  await KHRYUNDEL.move(frameOf(page));
  await KHRYUNDEL.hasMoved(frameOf(page));
  await addStored(page.frames()[1], { slots: { 'igroteka:khryundel:microphone': '{"version":1,"data":true}' } });
  await host.open(embed(KHRYUNDEL));
  await KHRYUNDEL.hasMoved(frameOf(page));

  await dropFrameStorage(page, host, site);
  await host.open(embed(KHRYUNDEL));
  await KHRYUNDEL.hasMoved(frameOf(page));
  expect(keysOf((await readStored(page)).slots, 'microphone')).toEqual([]);
});

testWithoutStorage('where a frame’s storage is blocked, its host keeps the save, for two tabs', async ({
  page, context, host, embed,
}) => {
  await host.open(embed(GEM_PUZZLE));
  await GEM_PUZZLE.move(frameOf(page));
  const other = await context.newPage();
  await other.goto(host.url);
  await GEM_PUZZLE.hasMoved(frameOf(other));
  await GEM_PUZZLE.finish(frameOf(other));
  await hasWon(frameOf(other));
  await expect.poll(() => results(other)).toHaveLength(1);
  await expect(frameOf(other).getByText(/Хранилище/)).toHaveCount(0);
});

test('a game that is served in a sandbox is kept by its host too', { tag: '@slow' }, async ({ page, host }) => {
  const dist = distOf(GEM_PUZZLE);
  const index = htmlPage(() => readFileSync(join(dist, 'index.html'), 'utf8'));
  const server = await serve({
    '/': dist,
    '/index.html': (request, response) => index(request, response.setHeader('content-security-policy', 'sandbox allow-scripts')),
  });
  await host.open(snippet(`${server.url}/`, GEM_PUZZLE));
  await GEM_PUZZLE.move(frameOf(page));
  expect(await page.frames()[1].evaluate('origin')).toBe('null');
  await page.reload();
  await GEM_PUZZLE.hasMoved(frameOf(page));
  await server.close();
});

test('a win that IndexedDB could not take is there after a reload', async ({ page }) => {
  await page.goto(addressOf(GEM_PUZZLE));
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException('Connection lost', 'UnknownError'); };
  });
  await win(page);
  await expect.poll(() => page.evaluate('Object.keys(localStorage).join()')).toContain(':results:');
  await expect(page.getByText(/не сохранится/)).toHaveCount(0);
  await Promise.all([page.waitForEvent('load'), button(page.getByRole('alert'), 'Повторить').click()]);
  await expect.poll(() => results(page)).toHaveLength(1);
});
