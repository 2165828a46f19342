import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { allGames, ROOT } from './games.ts';

const DECLARATION = /^export (?:declare |abstract )?(?:type|interface|class|enum) (\w+)/gm;

/** The types that a package's source declares and exports. A re-export is the same type. */
function exportedTypes(folder) {
  return readdirSync(join(folder, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join(folder, 'src', file))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(DECLARATION)]
      .map(([, name]) => ({ name, file: relative(ROOT, file) })));
}

const shared = readdirSync(join(ROOT, 'packages'))
  .flatMap((name) => exportedTypes(join(ROOT, 'packages', name)));

it.each(allGames())('no type name has two meanings in the packages and $id', ({ folder }) => {
  const types = [...shared, ...exportedTypes(folder)];
  expect(types).toContainEqual({ name: 'GameManifest', file: join('packages/dev-kit/src/games.ts') });
  const clashes = types
    .filter((type) => types.some((other) => other !== type && other.name === type.name))
    .map(({ name, file }) => `${name}: ${file}`);
  expect(clashes.sort()).toEqual([]);
});
