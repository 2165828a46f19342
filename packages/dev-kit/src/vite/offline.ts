// Adds the service worker to a bundle, with the list of the files that it caches.
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { contentOf } from './bundle-checks.ts';
import { serviceWorkerScript } from './scripts.ts';

/** No page of ours asks for these. */
const ONLINE_ONLY = /^((preview|icon-512|icon-maskable)\.png|licenses\.txt|embed\..*)$/;

/** `holdsGame` is false for a page that has nothing to lose, and so always takes a new version. */
export const offline = (folder: string, { holdsGame }: { holdsGame: boolean }): Plugin => ({
  name: 'igroteka:offline',
  apply: 'build',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const files = Object.keys(bundle).filter((file) => !ONLINE_ONLY.test(file)).sort();
      const version = files
        .reduce((hash, file) => hash.update(file).update(contentOf(bundle[file])), createHash('sha256'))
        .digest('hex')
        .slice(0, 12);
      const page = contentOf(bundle['index.html']).toString();
      const source = await serviceWorkerScript(folder, {
        version,
        holdsGame,
        files: files.map((file) => (file === 'index.html' ? '' : file)),
        namedByPage: files.filter((file) => file.startsWith('assets/') && page.includes(file)),
      });
      this.emitFile({ type: 'asset', fileName: 'sw.js', source });
    },
  },
});
