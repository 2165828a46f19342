// The build goes by names, and cannot tell a Map's `size` from that of URLSearchParams. Types can.
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { APPS, ROOT } from '../games.ts';
import { isKnownByName } from './scripts.ts';
import {
  compatData, lackedBy, partOf, describeLack,
} from './floor.ts';

function faultsOf(app) {
  const config = ts.getParsedCommandLineOfConfigFile(join(app, 'tsconfig.json'), {}, ts.sys);
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const { api, javascript } = compatData();
  const found = { faults: [], checked: 0 };

  function visit(node) {
    ts.forEachChild(node, visit);
    if (!ts.isPropertyAccessExpression(node) || isKnownByName(node.name.text)) return;
    // As in the build, `member?.()` asks whether the browser has it.
    if (ts.isCallExpression(node.parent) && node.parent.questionDotToken
      && node.parent.expression === node) return;
    const member = checker.getSymbolAtLocation(node.name)?.declarations?.[0];
    if (!member || !program.isSourceFileDefaultLibrary(member.getSourceFile())) return;
    const type = member.parent.name?.text?.replace(/^Readonly/, '') ?? '';
    // The build knows the members of `navigator` and `window` from the way they are reached.
    if (type === 'Navigator' || type === 'Window') return;
    const owner = partOf(api, type) ?? partOf(javascript.builtins, type);
    // Whoever holds a value of a type is in a browser that has the type.
    if (lackedBy(owner).length > 0) return;
    const feature = partOf(owner, node.name.text);
    const file = relative(ROOT, node.getSourceFile().fileName);
    found.checked += 1;
    found.faults.push(...describeLack(`${file}: ${type}.${node.name.text}`, [feature]));
  }

  program.getSourceFiles().filter((file) => !file.fileName.includes('node_modules')).forEach(visit);
  return found;
}

const apps = readdirSync(APPS, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules');

it.each(apps.map(({ name }) => name))('%s uses no member of a built-in type that is above the floor', (name) => {
  const { faults, checked } = faultsOf(join(APPS, name));
  expect(checked).toBeGreaterThan(100);
  expect([...new Set(faults)]).toEqual([]);
});
