// Finds the browser APIs above the floor that a built script uses without testing for them. It
// matches names, which is quick and covers libraries too. A name that also means something old,
// such as `size`, is left to the slow check by types.
import { parseSync, Visitor, type ESTree } from 'vite';
import {
  compatData, partOf, partsOf, describeLack, type CompatFeature,
} from './floor.ts';

/** Globals that are an instance of an interface. */
const INSTANCES: Record<string, string[]> = {
  document: ['Document', 'Node'],
  navigator: ['Navigator'],
  crypto: ['Crypto'],
  performance: ['Performance'],
  screen: ['Screen'],
};
const GLOBAL_OBJECTS = ['window', 'self', 'globalThis'];

/** Members are looked up in these types only: among all types, nearly any word is a member. */
const EVERYDAY_TYPES = /^(Array|TypedArray|ArrayBuffer|String|Map|Set|Promise|RegExp|Node|Element|HTML(Dialog|Input|Select)?Element|Blob|Response|CanvasRenderingContext2D|PointerEvent)$/;

/** Uses that a browser without the feature survives, though nothing tests for it. */
const HARMLESS = [
  // The signals library names a method after it; without it, the name is "undefined".
  'dispose',
  // An option of lit-html's listeners.
  'capture',
  // A canvas ignores it.
  'imageSmoothingQuality',
];

let members: Map<string, { everyday: boolean; meanings: CompatFeature[] }> | undefined;

function meaningsOfMember(name: string): CompatFeature[] {
  if (!members) {
    members = new Map();
    const { api, javascript } = compatData();
    for (const [type, feature] of [...partsOf(api), ...partsOf(javascript.builtins)]) {
      for (const [key, part] of partsOf(feature)) {
        const member = members.get(key) ?? { everyday: false, meanings: [] };
        member.everyday ||= EVERYDAY_TYPES.test(type);
        member.meanings.push(part);
        members.set(key, member);
      }
    }
  }
  const member = members.get(name);
  return member?.everyday ? member.meanings : [];
}

/** Whether the name alone shows that a member is too new. */
export const isKnownByName = (name: string): boolean => (
  describeLack(name, meaningsOfMember(name)).length > 0
);

function meaningsOfGlobal(name: string): (CompatFeature | undefined)[] {
  const { api, javascript } = compatData();
  return [api, api.Window, api.ServiceWorkerGlobalScope, javascript.builtins]
    .map((owner) => partOf(owner, name));
}

function meaningsOfStatic(owner: string, name: string): (CompatFeature | undefined)[] {
  const { api, javascript } = compatData();
  if (GLOBAL_OBJECTS.includes(owner)) return meaningsOfGlobal(name);
  if (Object.hasOwn(INSTANCES, owner)) {
    return INSTANCES[owner].map((type) => partOf(api[type], name));
  }
  return [partOf(partOf(api, owner), `${name}_static`), partOf(partOf(javascript.builtins, owner), name)];
}

function nameOf(node?: ESTree.Node): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'Literal') return String(node.value);
  if (node?.type === 'TemplateLiteral') return node.quasis[0].value.raw;
  return node?.type === 'MemberExpression' && !node.computed ? node.property.name : undefined;
}

interface ScriptNames {
  /** Keyed by the name that a feature test would have to mention. */
  faults: Map<string, string[]>;
  /** Tested with `typeof`, `in`, `?.` or a condition. */
  asked: Set<string | undefined>;
  /** The keys of the script's own objects and classes. */
  own: Set<string | undefined>;
}

function readScript(code: string): ScriptNames {
  const found: ScriptNames = { faults: new Map(), asked: new Set(), own: new Set() };
  // A device API is often wrapped in `try` in place of a test, since it can also be refused.
  let openTries = 0;
  const keys = new Set<ESTree.Node>();
  const ask = (node: ESTree.Node): void => { found.asked.add(nameOf(node)); };
  const define = ({ key }: { key: ESTree.Node }): void => {
    found.own.add(nameOf(key));
    keys.add(key);
  };
  const use = (name: string, faults: string[]): void => {
    if (faults.length > 0) found.faults.set(name, faults);
  };
  const useRegExp = (call: ESTree.NewExpression | ESTree.CallExpression): void => {
    const flags = call.arguments.at(1);
    // The build turns a literal that it cannot lower into a call, which fails only when it runs.
    if (nameOf(call.callee) !== 'RegExp' || flags?.type === 'Identifier' || !nameOf(flags)?.includes('v')) return;
    use('unicodeSets', describeLack('the RegExp flag v', [compatData().javascript.builtins?.RegExp?.unicodeSets]));
  };
  new Visitor({
    Property: define,
    MethodDefinition: define,
    PropertyDefinition: define,
    UnaryExpression: ({ operator, argument }) => { if (operator === 'typeof' || operator === '!') ask(argument); },
    BinaryExpression: ({ operator, left }) => { if (operator === 'in') ask(left); },
    LogicalExpression: ({ left }) => ask(left),
    ConditionalExpression: ({ test }) => ask(test),
    IfStatement: ({ test }) => ask(test),
    TryStatement: ({ handler }) => { if (handler) openTries += 1; },
    CatchClause: () => { openTries -= 1; },
    NewExpression: useRegExp,
    CallExpression(call) {
      if (call.optional) ask(call.callee);
      useRegExp(call);
    },
    MemberExpression({
      object, property, computed, optional,
    }) {
      if (optional) ask(object);
      if (computed) return;
      keys.add(property);
      const { name } = property;
      const owner = nameOf(object) ?? '';
      if (owner === 'navigator' && openTries > 0) return;
      const statics = meaningsOfStatic(owner, name).filter(Boolean);
      if (statics.length > 0) use(name, describeLack(`${owner}.${name}`, statics));
      else use(`.${name}`, describeLack(`.${name}`, meaningsOfMember(name)));
    },
    // The minifier has shortened every local name, so a long one is a global.
    Identifier(node) {
      const { name } = node;
      if (name.length <= 3 || keys.has(node) || openTries > 0) return;
      use(name, describeLack(name, meaningsOfGlobal(name)));
    },
  }).visit(parseSync('chunk.js', code).program);
  return found;
}

/** The faults of each script. A feature test in any counts for all, as one loads another. */
export function checkScripts(scripts: string[]): string[][] {
  const all = scripts.map(readScript);
  const isExcused = (use: string): boolean => {
    const name = use.replace('.', '');
    return HARMLESS.includes(name)
      || all.some(({ asked, own }) => asked.has(name) || (use !== name && own.has(name)));
  };
  return all.map(({ faults }) => [...faults]
    .flatMap(([use, told]) => (isExcused(use) ? [] : told)));
}
