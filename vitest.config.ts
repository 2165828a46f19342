import { defineConfig } from 'vitest/config';
import { exposeDeclarations } from './packages/dev-kit/src/formats/declarations.ts';

const SLOW = '**/*.slow.test.ts';

export default defineConfig(({ mode }) => ({
  plugins: [exposeDeclarations()],
  test: {
    include: [mode === 'slow' ? SLOW : '**/*.test.ts'],
    exclude: ['**/node_modules/**', ...mode === 'slow' ? [] : [SLOW]],
    // No test is about time; the limit only ends a hang.
    testTimeout: mode === 'slow' ? 900_000 : 120_000,
    hookTimeout: 120_000,
  },
}));
