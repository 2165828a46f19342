// A page of another site that embeds the games.
import { BROWSER_FLAGS, findChromium } from '@igroteka/dev-kit/browser';
import { test as base } from '@igroteka/dev-kit/fixtures';
import { htmlPage, serve } from '@igroteka/dev-kit/server';
import { mkdirSync, writeFileSync } from 'node:fs';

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

/**
 * Playwright's usual context is incognito, where Chromium blocks a cross-site frame's storage.
 * This one is an ordinary profile, which keeps it unless the player has `blocked` it.
 */
export const testInProfile = test.extend({
  blocked: [false, { option: true }],
  async context({ playwright, blocked }, use, { outputDir }) {
    mkdirSync(`${outputDir}/Default`, { recursive: true });
    writeFileSync(`${outputDir}/Default/Preferences`, JSON.stringify({ profile: { cookie_controls_mode: Number(blocked) } }));
    const context = await playwright.chromium.launchPersistentContext(outputDir, {
      executablePath: findChromium(), args: BROWSER_FLAGS,
    });
    await use(context);
    await context.close();
  },
});
