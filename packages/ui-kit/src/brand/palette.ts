// The kit's colour tokens, worked out from a host's background and accent so that text is readable.
import {
  BLACK, contrast, inkOn, isDark, mix, readable, WHITE, type Colour,
} from './colour.ts';

export type Tokens = Record<string, Colour>;

/** What WCAG asks of small text at level AA, and at AAA. */
const LEGIBLE = 4.5;
const CRISP = 7;

/** As in tokens.css. */
export const OWN_BACKGROUNDS = { light: [250, 246, 238], dark: [25, 26, 36] };
const SIGNALS = {
  light: { good: [30, 116, 56], bad: [194, 42, 42] },
  dark: { good: [126, 216, 146], bad: [255, 144, 135] },
};

/** The page, and a card and a well on it: all that text may lie on. */
function groundsOf(bg: Colour): [bg: Colour, surface: Colour, sunken: Colour] {
  const ink = inkOn(bg);
  const paper = inkOn(ink);
  const inked = mix(bg, ink, 0.075);
  // A middling background has no contrast to spare, so there both move away from the text.
  const nearer = contrast(inked, ink) > LEGIBLE + 1 ? inked : mix(bg, paper, 0.18);
  return isDark(bg) ? [bg, nearer, mix(bg, paper, 0.32)] : [bg, mix(bg, paper, 0.75), nearer];
}

export function backgroundTokens(background: Colour): Tokens {
  const grounds = groundsOf(background);
  const [bg, surface, sunken] = grounds;
  const ink = inkOn(bg);
  const { good, bad } = SIGNALS[isDark(bg) ? 'dark' : 'light'];
  return {
    bg,
    surface,
    sunken,
    line: mix(bg, ink, 0.18),
    text: readable(mix(bg, ink, 0.88), grounds, CRISP),
    'text-soft': readable(mix(bg, ink, 0.62), grounds, LEGIBLE),
    good: readable(good, grounds, LEGIBLE),
    bad: readable(bad, grounds, LEGIBLE),
  };
}

/** `brand` is as given, for buttons. `accent` is also text, and so may be a shade of it. */
export function accentTokens(brand: Colour, background: Colour): Tokens {
  const grounds = groundsOf(background);
  const accent = readable(brand, grounds, LEGIBLE);
  const edge = readable(brand, grounds, 1.5);
  return {
    accent,
    'accent-lip': mix(accent, BLACK, 0.3),
    'on-accent': inkOn(accent),
    brand,
    'brand-edge': contrast(brand, background) < 1.5 ? edge : brand,
    'brand-lip': mix(brand, contrast(brand, BLACK) < 1.5 ? WHITE : BLACK, 0.3),
    'on-brand': inkOn(brand),
  };
}
