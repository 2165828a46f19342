// Finds the stored values that a module declares, wherever in its code it does so. Imported with
// `?declarations`, a module also exports each one's name, and a function that gives its format.
import { parseSync, Visitor, type Plugin } from 'vite';

/** The members of game-core's `Store` that declare a value. */
export const DECLARERS = ['slot', 'localSlot', 'collection', 'settings', 'progress'];

export const QUERY = '?declarations';

/** The source text of the name and the format in each call such as `store.slot(name, format)`. */
export function declarationsIn(code: string): { name: string; format: string }[] {
  const found: { name: string; format: string }[] = [];
  new Visitor({
    CallExpression({ callee, arguments: given }) {
      const method = callee.type === 'MemberExpression' ? callee.property : callee;
      if (method.type !== 'Identifier' || !DECLARERS.includes(method.name)) return;
      // A word table has a `progress` too, which takes two numbers.
      if (given.length < (method.name === 'progress' ? 3 : 2)) return;
      const [name, format] = given.map(({ start, end }) => code.slice(start, end));
      found.push({ name, format });
    },
  }).visit(parseSync('module.ts', code).program);
  return found;
}

export const exposeDeclarations = (): Plugin => ({
  name: 'igroteka:declarations',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith(QUERY)) return undefined;
    const entries = declarationsIn(code).map(({ name, format }) => `[${name}, () => (${format})]`);
    return `${code}\nexport const declarations = [${entries.join()}];`;
  },
});
