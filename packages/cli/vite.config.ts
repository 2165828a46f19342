// One file with its dependencies inside, so that the package installs nothing else.
import { defineConfig } from 'vite';

export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli.ts',
    target: 'node20',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { banner: '#!/usr/bin/env node' } },
  },
});
