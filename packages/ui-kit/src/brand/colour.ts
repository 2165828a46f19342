// Colours as sRGB channels from 0 to 255, and their contrast as WCAG 2 defines it.

export type Colour = readonly number[];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];

const STEPS = 50;

/** `#rrggbb` or `#rgb`. The `#` may be left out, since an address has to escape it. */
export function parseColour(text: string): Colour | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  const pairs = digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return pairs?.match(/../g)?.map((pair) => parseInt(pair, 16));
}

export const formatColour = (colour: Colour): string => (
  `#${colour.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
);

export const mix = (from: Colour, to: Colour, share: number): Colour => (
  from.map((channel, index) => Math.round(channel + (to[index] - channel) * share))
);

function luminance(colour: Colour): number {
  const [red, green, blue] = colour
    .map((channel) => channel / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: Colour, b: Colour): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (colour: Colour): boolean => (
  contrast(colour, WHITE) > contrast(colour, BLACK)
);

/** White or black, whichever stands out more. On any colour, that is at least 4.58 to 1. */
export const inkOn = (colour: Colour): Colour => (isDark(colour) ? WHITE : BLACK);

/** The nearest shade that has this contrast with all the grounds; at worst, plain ink. */
export function readable(colour: Colour, grounds: readonly Colour[], ratio: number): Colour {
  const ink = inkOn(grounds[0]);
  return Array.from({ length: STEPS }, (_, step) => mix(colour, ink, step / STEPS))
    .find((shade) => grounds.every((ground) => (
      contrast(shade, ground) >= ratio && contrast(shade, ink) < contrast(ground, ink)
    ))) ?? ink;
}
