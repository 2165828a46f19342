// Fails when a stored format changes and its version does not: a tab of an older release would set
// such a value aside as damaged, or strip it. The table holds a fingerprint for each version. A
// fingerprint covers fields, types, limits and lists of choices, but not the code of a `v.check`.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createStore } from '@igroteka/game-core/storage/store';
import { freshBrowser } from '@igroteka/game-core/testing/browser';
import { expect, it, vi } from 'vitest';
import { declarationsIn, DECLARERS, QUERY } from './declarations.ts';

const ROOT = join(import.meta.dirname, '../../../..');
const TABLE = 'packages/dev-kit/src/formats/fingerprints.txt';
const RECORD = 'RECORD_FORMATS=1 npx vitest run formats.test';

const load = (path) => import(join(ROOT, path));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Every format that a store is given while code runs, by name. */
const declared = vi.hoisted(() => new Map());
vi.mock('@igroteka/game-core/storage/store', async (original) => {
  const real = await original();
  const noting = (store) => Object.fromEntries(DECLARERS.map((method) => [method, (...given) => {
    declared.set(given[0], given[1]);
    return store[method](...given);
  }]));
  return {
    ...real,
    createStore(...given) {
      const store = real.createStore(...given);
      return { ...store, ...noting(store) };
    },
  };
});

const SHAPING = ['type', 'entries', 'item', 'items', 'rest', 'key', 'value', 'options', 'literal', 'wrapped', 'default', 'pipe', 'requirement'];

/** What a valibot schema accepts, as plain data. The order of an object's fields is left out. */
function shapeOf(part) {
  if (typeof part === 'function') return 'code';
  if (part instanceof RegExp) return String(part);
  if (Array.isArray(part)) return part.map(shapeOf);
  if (typeof part !== 'object' || part === null) return part;
  const keys = typeof part.reference === 'function' ? SHAPING.filter((key) => key in part) : Object.keys(part).sort();
  return Object.fromEntries(keys.map((key) => [key, shapeOf(part[key])]));
}

const rowOf = (name, { version, schema }) => [
  name, version, createHash('sha256').update(JSON.stringify(shapeOf(schema))).digest('hex').slice(0, 12),
].join(' ');

const sourceFiles = () => ['apps', 'packages']
  .flatMap((group) => readdirSync(join(ROOT, group), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|node_modules|dev-kit|cli)/.test(entry.name))
    .map(({ name }) => `${group}/${name}/src`))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`))
  .filter((path) => path.endsWith('.ts') && !/\.test\.ts$|\/testing\/|storage\/store\.ts$/.test(path));

/** A puzzle's formats depend on its rules, so its model is run to get them. */
async function puzzleFormats(path) {
  const { definition: { rules, settings, nextDeal } } = await load(path);
  const { headlessPuzzle } = await load('packages/puzzle-kit/src/testing/puzzle.ts');
  const { REASONS } = await load('packages/puzzle-kit/src/model/session.ts');
  freshBrowser();
  declared.clear();
  headlessPuzzle({ rules, settings, deal: nextDeal(settings.defaults) });
  // A log holds its kinds of event and its reasons as numbers, which no schema shows.
  const log = { version: rules.version ?? 1, schema: [rules.dealSchema, rules.kinds, REASONS] };
  return [path.split('/')[1], new Map([...declared, ['log', log]])];
}

async function currentRows() {
  const files = sourceFiles();
  const puzzles = [];
  for (const path of files.filter((file) => /^apps\/[^/]+\/src\/definition\.ts$/.test(file))) {
    puzzles.push(await puzzleFormats(path));
  }
  const rows = puzzles.map(([game, formats]) => rowOf(`${game}:log`, formats.get('log')));
  const mention = new RegExp(`\\b(${DECLARERS.join('|')})[<(]`);
  for (const path of files.filter((file) => mention.test(read(file)))) {
    const module = declarationsIn(read(path)).length > 0 && await load(path + QUERY);
    for (const [name, format] of module.declarations ?? []) {
      const owner = path.split('/')[1];
      if (owner === 'puzzle-kit' && puzzles.every(([, formats]) => formats.has(name))) {
        rows.push(...puzzles.map(([game, formats]) => rowOf(`${game}:${name}`, formats.get(name))));
      } else {
        expect(format, `Build the format of "${name}" in ${path} from top-level names only`).not.toThrow();
        rows.push(rowOf(`${owner}:${name}`, format()));
      }
    }
  }
  return rows.sort();
}

const rowsIn = (text) => text.split(/\r?\n/).filter((line) => /^[\w-]+:/.test(line));
const fieldsOf = (row) => {
  const [name, version, fingerprint, ...reason] = row.split(' ');
  return {
    name, version: Number(version), fingerprint, reason: reason.join(' '),
  };
};

function faultOf(row, table) {
  const { name, version, fingerprint } = fieldsOf(row);
  const last = table.map(fieldsOf).findLast((known) => known.name === name);
  if (!last || last.version < version) return `${name} has a new version. Record it: ${RECORD}`;
  if (last.version > version) return `${name} went back from version ${last.version} to ${version}.`;
  return last.fingerprint === fingerprint ? [] : `${name} has changed, but is still version ${version}. `
    + `Raise its version (docs/saves.md, "Changing a format"), then run: ${RECORD}. If no release `
    + `can tell the difference, add "${row} <why not>" to the end of ${TABLE} instead.`;
}

it('every stored format is as its version was recorded', async () => {
  const rows = await currentRows();
  const faults = (row) => faultOf(row, rowsIn(read(TABLE)));
  if (process.env.RECORD_FORMATS) {
    rows.filter((row) => faults(row).includes('has a new version'))
      .forEach((row) => appendFileSync(join(ROOT, TABLE), `${row}\n`));
  }
  expect(rows.flatMap(faults)).toEqual([]);
  // The search itself works: one value of each way to be found.
  expect(rows.map((row) => fieldsOf(row).name))
    .toEqual(expect.arrayContaining(['minesweeper:lookout', 'gem-puzzle:game', 'khryundel:album']));
});

it('the table is only added to, and a version that is recorded twice says why', () => {
  const table = rowsIn(read(TABLE));
  // Outside a clone there is no history to compare with.
  const history = spawnSync('git', ['log', '-p', '--format=', '--no-color', '--', TABLE], { cwd: ROOT, encoding: 'utf8' }).stdout ?? '';
  const committed = rowsIn(history.replace(/^\+/gm, '')).map((row) => row.split(' ', 3).join(' '));
  const isKept = (row) => table.some((kept) => kept.startsWith(row));
  expect(committed.filter((row) => !isKept(row)), `Put these rows back into ${TABLE}`).toEqual([]);
  const unexplained = table.map(fieldsOf).filter(({ name, version, reason }, index, all) => (
    !reason && all.slice(0, index).some((other) => other.name === name && other.version === version)
  ));
  expect(unexplained, 'Raise the version, or give the reason after the fingerprint').toEqual([]);
});

it('knows every way in which a store declares a value', () => {
  freshBrowser();
  const takesFormat = ([, member]) => typeof member === 'function' && /^[^)]*\bformat\b/.test(String(member));
  // The known ones are wrapped above, so any that still names a format is new.
  expect(Object.entries(createStore('test')).filter(takesFormat).map(([name]) => name)).toEqual([]);
});
