// Fails a build that needs a newer browser than the floor. It reads the output, and so sees what
// was not lowered, and the libraries too.
import type { Plugin } from 'vite';
import { checkScripts } from '../floor/scripts.ts';
import { checkStyles } from '../floor/styles.ts';
import { contentOf } from './budget.ts';

const ADVICE = 'Do without these, or ask first: with @supports in a style sheet, and with typeof, in or ?. in a script.';

export const floor = (): Plugin => ({
  name: 'igroteka:floor',
  apply: 'build',
  writeBundle(_, bundle) {
    const filesOf = (type: string): string[] => Object.keys(bundle)
      .filter((file) => file.endsWith(type));
    const textOf = (file: string): string => Buffer.from(contentOf(bundle[file])).toString();
    const [scripts, sheets] = [filesOf('.js'), filesOf('.css')];
    const found = [...checkScripts(scripts.map(textOf)), ...sheets.map(textOf).map(checkStyles)];
    const faults = [...scripts, ...sheets].flatMap((file, at) => found[at].map((fault) => `${file}: ${fault}`));
    if (faults.length > 0) this.error(['Above the browser floor:', ...faults, ADVICE].join('\n'));
  },
});
