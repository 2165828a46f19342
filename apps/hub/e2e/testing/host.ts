// A page of another site that embeds the games.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { test as base } from '@igroteka/dev-kit/fixtures';
import { htmlPage, serve } from '@igroteka/dev-kit/server';
import { mkdirSync, writeFileSync } from 'node:fs';

/** Chromium's number for a content setting that forbids. */
const BLOCK = 2;

export const frameOf = (page, index = 0) => page.locator('iframe').nth(index).contentFrame();

/** The markup that embeds a game served at `home`. */
export function snippet(home, game, attributes = game.attributes) {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`).join('');
  return `<script src="${home}embed.js"></script><igroteka-${game.id}${written}></igroteka-${game.id}>`;
}

const RECORD_EVENTS = `<script>
  window.heard = [];
  for (const name of ['ready', 'start', 'end', 'call']) {
    document.addEventListener('igroteka:' + name, ({ detail }) => heard.push({ name, ...detail }));
  }
</script>`;

export const test = base.extend({
  /** Opens a page of another site with this body. It records the games' events. */
  async host({ page }, use) {
    let body = '';
    const server = await serve({
      '/': htmlPage(() => `<meta name="viewport" content="width=device-width">${RECORD_EVENTS}<body>${body}`),
    });
    await use({
      url: server.otherSiteUrl,
      async open(markup) {
        body = markup;
        await page.goto(server.otherSiteUrl);
      },
      heard: async (name) => (await page.evaluate('heard')).filter((event) => event.name === name),
    });
    await server.close();
  },
  embed: ({ site }, use) => use((game, attributes) => snippet(`${site.url}/${game.id}/`, game, attributes)),
});

/** In the browser of a player who has forbidden the games' site to store anything. */
export const testWithoutStorage = test.extend({
  async context({ playwright, site }, use, { outputDir }) {
    const exceptions = { cookies: { [`${site.url},*`]: { setting: BLOCK } } };
    mkdirSync(`${outputDir}/Default`, { recursive: true });
    writeFileSync(`${outputDir}/Default/Preferences`, JSON.stringify({ profile: { content_settings: { exceptions } } }));
    const context = await playwright.chromium.launchPersistentContext(outputDir, {
      executablePath: findChromium(), args: BROWSER_FLAGS,
    });
    await use(context);
    await context.close();
  },
});
