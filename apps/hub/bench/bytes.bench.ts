// What a browser really fetches of each game until the network falls quiet, gzipped: what the build
// counts as needed to play, and the lazy features that follow when the page is idle.
import { test } from '@igroteka/dev-kit/fixtures';
import { allGames } from '@igroteka/dev-kit/games';
import { gzipSync } from 'node:zlib';

const PUBLISHED_2048_KB = 66;

for (const { id } of allGames()) {
  test(`${id}: bytes until quiet`, async ({ page, context, request }) => {
    const fetched = new Set<string>();
    context.on('request', (one) => one.url().startsWith('http') && fetched.add(one.url()));
    await page.goto(`/${id}/`, { waitUntil: 'networkidle' });
    let kb = 0;
    for (const url of fetched) kb += gzipSync(await (await request.get(url)).body()).length / 1000;
    console.log(`${id}: ${kb.toFixed(1)} kB in ${fetched.size} files (${(kb / PUBLISHED_2048_KB).toFixed(2)}x 2048)`);
  });
}
