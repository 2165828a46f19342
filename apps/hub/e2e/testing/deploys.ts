// A game's build as a site owner handles it, and the service worker's view of it.
import { APPS } from '@igroteka/dev-kit/games';
import {
  readdirSync, readFileSync, rmSync, writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

export const distOf = ({ id }) => join(APPS, id, 'dist');

export const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Turns a copy of a build into its next version: every script gets a new name. */
export function redeploy(folder) {
  const rename = (text) => text.replace(/(-[\w-]{8})\.js/g, '$1x.js').replace(/version:(["'`])/, 'version:$1next');
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name))) {
    const text = readFileSync(join(folder, file), 'utf8');
    rmSync(join(folder, file));
    writeFileSync(join(folder, rename(file)), rename(text));
  }
}

export const isNext = (view) => view.locator('script[src]').evaluate(({ src }) => /-[\w-]{8}x\.js$/.test(src));
