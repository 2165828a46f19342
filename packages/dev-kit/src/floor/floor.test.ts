// The expected answers are from the browsers' release notes.
import { describe, expect, it } from 'vitest';
import {
  AT_FLOOR, compatData, FLOOR, lackedBy,
} from './floor.ts';
import { checkScripts } from './scripts.ts';
import { checkStyles } from './styles.ts';

describe('a style sheet', () => {
  it.each([
    ['a:has(b){color:red}', ':has is missing in firefox 115'],
    ['@media (hover:hover){a{color:color-mix(in srgb,red,blue)}}', 'color-mix() is missing in chrome 109'],
    ['a{--ink:light-dark(red,blue)}', 'light-dark() is missing in chrome 109, firefox 115, safari 16.4'],
    ['a{color:red;color:color-mix(in srgb,var(--a),blue)}', 'color-mix() is missing in chrome 109'],
    ['a{color:rgb(from red r g b)}', 'rgb(from …) is missing'],
    ['a{white-space-collapse:preserve}', 'white-space-collapse is missing'],
    ['a{grid-template-columns:subgrid}', 'subgrid is missing in chrome 109'],
    ['a{height:2lh}', 'the unit lh is missing in firefox 115'],
    ['@starting-style{a{opacity:0}}', '@starting-style is missing'],
    ['@media (scripting:none){a{opacity:0}}', '@media (scripting) is missing'],
  ])('is refused for %s', (css, fault) => expect(checkStyles(css)).toContainEqual(expect.stringContaining(fault)));

  it.each([
    'a:is(b):focus-visible::before{translate:1px;height:100dvh;inset:0;aspect-ratio:1}',
    '@supports selector(:has(*)){a:has(b){color:red}}',
    'a{color:red;color:color-mix(in srgb,red,blue)}',
    'a{content:"light-dark(1lh)";background:url(color-mix(.svg);text-wrap:balance}',
  ])('passes with %s', (css) => expect(checkStyles(css)).toEqual([]));
});

describe('a script', () => {
  it.each([
    ['a.toSorted()', '.toSorted is missing in chrome 109'],
    ['try{a.toReversed()}catch{}', '.toReversed is missing'],
    ['try{}catch{new AmbientLightSensor}', 'AmbientLightSensor is missing'],
    ['a.with(0,1)', '.with is missing in chrome 109'],
    ['a.union(b)', '.union is missing'],
    ['Object.groupBy(a,b)', 'Object.groupBy is missing'],
    ['Promise.withResolvers()', 'Promise.withResolvers is missing'],
    ['AbortSignal.any([])', 'AbortSignal.any is missing'],
    ['document.startViewTransition(a)', 'document.startViewTransition is missing'],
    ['a.ariaLabel=b', '.ariaLabel is missing in firefox 115'],
    ['requestIdleCallback(a)', 'requestIdleCallback is missing in safari 16.4'],
    ['new Intl.Segmenter', 'Intl.Segmenter is missing in firefox 115'],
    ['RegExp(`[a]`,`v`)', 'the RegExp flag v is missing'],
  ])('is refused for %s', (code, fault) => expect(checkScripts([code])).toEqual([[expect.stringContaining(fault)]]));

  it.each([
    'a.at(-1);a.findLast(b);structuredClone(a);Object.hasOwn(a,b);new CompressionStream(`gzip`)',
    'typeof requestIdleCallback==`function`&&requestIdleCallback(a)',
    '`startViewTransition`in document&&document.startViewTransition(a)',
    'navigator.vibrate?.(9)',
    'try{new AmbientLightSensor;navigator.getBattery()}catch{}',
    'a={union(){}};a.union()',
  ])('passes with %s', (code) => expect(checkScripts([code])).toEqual([[]]));
});

it('tells a browser at the floor from the version before it', () => {
  const { types, properties } = compatData().css;
  const probes = { chrome: types.length.lh, safari: types.length.lh, firefox: properties['animation-composition'] };
  expect(AT_FLOOR).toMatch(/\dlh.*-moz-.*animation-composition/);
  for (const [browser, version] of Object.entries(FLOOR)) {
    const lacks = (at) => lackedBy(probes[browser], { floor: { [browser]: at } }).length > 0;
    expect([lacks(version - 0.1), lacks(version)], browser).toEqual([true, false]);
  }
});
