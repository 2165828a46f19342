import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { contrast, formatColour, parseColour } from './colour.ts';
import { accentTokens, backgroundTokens, OWN_BACKGROUNDS } from './palette.ts';

const LEVELS = [0, 51, 102, 118, 153, 204, 255];
const COLOURS = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b) => [r, g, b])));

const worst = (texts, grounds) => Math.min(
  ...texts.flatMap((text) => grounds.map((ground) => contrast(text, ground))),
);

it.each([
  ['#000', '#fff', 21], ['#767676', '#fff', 4.54], ['#777', '#fff', 4.48], ['#00f', '#fff', 8.59], ['#f00', '#000', 5.25],
])('gives %s on %s its known contrast', (text, ground, ratio) => {
  expect(contrast(parseColour(text), parseColour(ground))).toBeCloseTo(ratio, 2);
});

it.each([
  ['#ff8800', '#ff8800'], [' FF8800 ', '#ff8800'], ['#F80', '#ff8800'], ['#ff88', undefined], ['red', undefined], ['#fff;}', undefined],
])('reads %j as %s', (text, colour) => {
  expect(parseColour(text) && formatColour(parseColour(text))).toBe(colour);
});

it('keeps every text readable, on any background and with any accent', () => {
  const unreadable = COLOURS.filter((background, index) => {
    const brand = COLOURS[(index * 101) % COLOURS.length];
    const tokens = { ...backgroundTokens(background), ...accentTokens(brand, background) };
    expect([tokens.bg, tokens.brand]).toEqual([background, brand]);
    return Math.min(
      worst(['text', 'text-soft', 'good', 'bad', 'accent'].map((name) => tokens[name]), [tokens.bg, tokens.surface, tokens.sunken]),
      contrast(tokens['on-accent'], tokens.accent),
      contrast(tokens['on-brand'], brand),
    ) < 4.5;
  });
  expect(unreadable).toEqual([]);
});

it.each(['light', 'dark'])('keeps any accent readable on the kit’s own %s colours', (scheme) => {
  const css = readFileSync(new URL('../styles/tokens.css', import.meta.url), 'utf8');
  const grounds = ['bg', 'surface', 'sunken'].map((name) => (
    parseColour(new RegExp(`--${name}: light-dark\\((.+), (.+)\\)`).exec(css)[scheme === 'light' ? 1 : 2])
  ));
  expect(OWN_BACKGROUNDS[scheme]).toEqual(grounds[0]);
  const accents = COLOURS.map((brand) => accentTokens(brand, grounds[0]).accent);
  expect(worst(accents, grounds)).toBeGreaterThanOrEqual(4.5);
});

it('leaves alone an accent that is readable as it is', () => {
  expect(accentTokens([0, 82, 204], [255, 255, 255]).accent).toEqual([0, 82, 204]);
});
