// Finds what is still above the floor in a style sheet that the build has lowered.
import {
  parse, type AtRule, type Container, type Declaration,
} from 'postcss';
import {
  compatData, partOf, partsOf, describeLack, type CompatFeature,
} from './floor.ts';

/** Cosmetic properties: a browser that ignores one of these lays out and works the same. */
const HARMLESS = new Set([
  'text-wrap', 'scrollbar-width', 'scrollbar-color', 'scrollbar-gutter', 'overflow-anchor',
  'content-visibility', 'contain-intrinsic-size', 'forced-color-adjust', 'text-size-adjust', 'resize',
]);

const namesIn = (text: string, pattern: RegExp): string[] => [
  ...text.replace(/url\(.*?\)|"[^"]*"|'[^']*'/g, '').matchAll(pattern),
].map((match) => match[1]);

const hasVendorPrefix = (name: string): boolean => /^-[a-z]/.test(name);

const partsAtAnyDepth = (feature?: CompatFeature): [string, CompatFeature][] => partsOf(feature)
  .flatMap((part) => [part, ...partsAtAnyDepth(part[1])]);

let allTypes: [string, CompatFeature][] | undefined;

/** Functions lie at any depth of the data: `color-mix` is under `color`. */
function typesNamed(name: string): CompatFeature[] {
  allTypes ??= partsAtAnyDepth(compatData().css.types);
  return allTypes.filter(([key]) => key === name).map(([, type]) => type);
}

function checkDeclaration(declaration: Declaration): string[] {
  const { prop, value } = declaration;
  const { properties, types = {} } = compatData().css;
  const before = declaration.prev();
  // A value with `var()` is checked only when used, so an earlier one is no fallback for it.
  const hasFallback = before?.type === 'decl' && before.prop === prop && !value.includes('var(');
  if (HARMLESS.has(prop) || hasVendorPrefix(prop) || hasFallback) return [];
  const property = partOf(properties, prop);
  return [
    ...describeLack(prop, [property], true),
    ...namesIn(value, /(?<![\w#-])([a-z][\w-]*)(?![\w(-])/g)
      .flatMap((word) => describeLack(`${prop}: ${word}`, [partOf(property, word)], true)),
    ...namesIn(value, /(?<![\w-])([a-z][\w-]*)\(/g)
      .flatMap((name) => describeLack(`${name}()`, typesNamed(name), true)),
    ...namesIn(value, /(?<![\w#-])[\d.]+([a-z]+)\b/g)
      .flatMap((unit) => describeLack(`the unit ${unit}`, [partOf(types.length, unit)])),
    ...namesIn(value, /(\w+)\(from /g)
      .flatMap((name) => describeLack(`${name}(from …)`, [partOf(types.color, name)?.relative_syntax])),
  ];
}

function checkAtRule({ name, params }: AtRule): string[] {
  const rule = partOf(compatData().css['at-rules'], name);
  const queries = namesIn(params, /(?<=\()([a-z-]+)|\bstyle(?=\()/g).filter(Boolean);
  return [
    ...describeLack(`@${name}`, [rule]),
    ...queries.flatMap((query) => describeLack(`@${name} (${query})`, [partOf(rule, query)])),
  ];
}

function checkBlock(block: Container): string[] {
  return (block.nodes ?? []).flatMap((node) => {
    if (node.type === 'decl') return checkDeclaration(node);
    // Whoever writes @supports has thought of the browsers without the feature.
    if (node.type === 'atrule') return node.name === 'supports' ? [] : [...checkAtRule(node), ...checkBlock(node)];
    if (node.type !== 'rule') return [];
    const selectors = namesIn(node.selector, /(?<!\\):([a-z][\w-]*)/g)
      .flatMap((name) => describeLack(`:${name}`, [partOf(compatData().css.selectors, name)], true));
    return [...selectors, ...checkBlock(node)];
  });
}

export const checkStyles = (css: string): string[] => [...new Set(checkBlock(parse(css)))];
