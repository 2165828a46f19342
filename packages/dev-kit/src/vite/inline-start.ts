// Puts a game's first script and style sheet into its page, which saves the start a round trip.
// Like the preamble, they stand above the Content Security Policy. The script comes first and
// runs at once, so that it opens the save and builds the board while the styles are on their way.
//
// An inline module cannot be imported. So the first script leaves its exports in a global, and each
// lazy chunk reads them from there. Both files stay in the bundle, for a host whose own policy
// forbids inline code: a one-line script then loads one, and ui-kit's `ensureStyles` the other.
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { textOf } from './bundle-checks.ts';

const EXPORTS = 'globalThis.igroteka';
const STYLE_LINK = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)"/;

/** `export{a as b}` becomes `EXPORTS={b:a}`. */
const exportToGlobal = (code: string): string => code.replace(/export\{([^}]*)\}/, (_, list: string) => (
  `${EXPORTS}={${list.split(',').map((pair) => pair.split(' as ').reverse().join(':')).join()}}`
));

/** `import{b as c}from"./entry.js"` becomes `const{b:c}=EXPORTS`. */
const importFromGlobal = (code: string, entry: string): string => code
  .replace(`import"./${entry}";`, '')
  .replace(new RegExp(`import\\{([^}]*)\\}from"\\./${entry}"`), (_, list: string) => (
    `const{${list.replaceAll(' as ', ':')}}=${EXPORTS}`
  ));

/** An inline module's addresses start from the page, and not from `assets/`. */
const fromPage = (code: string): string => code
  .replaceAll('import(`./', 'import(`./assets/')
  .replaceAll('import.meta.url', 'new URL("assets/",document.baseURI).href');

/** List it before `offline`, which must see the finished files. */
export const inlineStart = (): Plugin => ({
  name: 'igroteka:inline-start',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry) ?? this.error('The page has no script.');
      const name = basename(entry.fileName);
      entry.code = exportToGlobal(entry.code);
      if (/<\/script|<!--/i.test(entry.code)) this.error('The first script would break its tag.');
      for (const chunk of chunks.filter(({ isEntry }) => !isEntry)) {
        chunk.code = importFromGlobal(chunk.code, name);
        if (chunk.code.includes(name)) this.error(`${chunk.fileName} still needs ${name}.`);
      }

      const fallback = this.getFileName(this.emitFile({
        type: 'asset', name: 'fallback.js', source: `${EXPORTS}??import("./${name}")`,
      }));
      const page = textOf(bundle['index.html']);
      const [link, sheet] = STYLE_LINK.exec(page) ?? this.error('The page has no style sheet.');
      const css = textOf(bundle[sheet]).trim().replaceAll('url(./', 'url(./assets/');
      // The fallback may run before an `async` module, so a plain script tells it that one will.
      const inline = [
        `<script>${EXPORTS}={}</script>`,
        `<script type="module" async>${fromPage(entry.code)}</script>`,
        `<style>${css}</style>`,
      ].join('');
      Object.assign(bundle['index.html'], {
        source: page
          .replace(entry.fileName, fallback)
          // Without its link, a lazy chunk would add the sheet again, over the features' styles.
          .replace(link, `${link} disabled`)
          .replace('<meta http-equiv', (policy) => inline + policy),
      });
    },
  },
});
