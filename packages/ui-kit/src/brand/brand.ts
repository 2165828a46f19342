// Applies the colours that an embedding page or the address gives.
import './brand.css';
import { createElement } from '../controls/mount.ts';
import { isFramed } from '../embed/host.ts';
import type { Brand } from '../embed/protocol.ts';
import { dismiss } from '../page/notices.ts';
import { rejectParameter } from '../page/parameters.ts';
import type { Preferences } from '../page/preferences.ts';
import { kitMoreText } from '../text/index.ts';
import {
  formatColour, isDark, parseColour, type Colour,
} from './colour.ts';
import {
  accentTokens, backgroundTokens, OWN_BACKGROUNDS, type Tokens,
} from './palette.ts';

/** What CSS colours look like when painted one over another. A canvas knows every notation. */
function paint(layers: readonly string[]): Colour {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const layer of layers) {
    canvas.fillStyle = layer;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function ownAccent(): Colour {
  const probe = document.body.appendChild(createElement('span', 'unseen'));
  probe.style.color = 'var(--accent)';
  const colour = paint([getComputedStyle(probe).color]);
  probe.remove();
  return colour;
}

/** The colour that shows through a transparent game. A theme, if one is set, overrides it. */
function colourBehind(backdrop: string | undefined, theme: Preferences['value']['theme']): Colour | undefined {
  const ofTheme = theme === 'auto' ? undefined : OWN_BACKGROUNDS[theme];
  if (!backdrop) return ofTheme;
  const [text, ...layers] = backdrop.split(';');
  // Under a picture, or on a bare page, only the colour of the host's text tells light from dark.
  const seen = paint([isDark(paint([text])) ? '#fff' : '#121212', ...layers]);
  return ofTheme && isDark(ofTheme) !== isDark(seen) ? ofTheme : seen;
}

function colourOf(name: 'accent' | 'background', given: string | undefined): Colour | undefined {
  const colour = parseColour(given ?? '');
  const expected = (): string => kitMoreText.value.brand[name];
  if (given !== undefined && !colour) rejectParameter(name, given, expected);
  else dismiss(`parameter:${name}`);
  return colour;
}

const rule = (selector: string, tokens: Tokens): string => `${selector}{${
  Object.entries(tokens).map(([name, colour]) => `--${name}:${formatColour(colour)}`).join(';')}}`;

/** The selectors outrank a game's own `:root`. A part with `data-scheme` is always dark. */
function rulesFor(accent: Colour | undefined, background: Colour | undefined): string[] {
  const darkAccent = accent ? accentTokens(accent, OWN_BACKGROUNDS.dark) : {};
  if (background) {
    const tokens = {
      ...backgroundTokens(background), ...accentTokens(accent ?? ownAccent(), background),
    };
    return [rule('html:root', tokens), rule('html [data-scheme]', isDark(background) ? tokens : darkAccent)];
  }
  return accent ? [
    rule('html:root', accentTokens(accent, OWN_BACKGROUNDS.light)),
    rule('html:root[data-theme=dark],html [data-scheme]', darkAccent),
    `@media (prefers-color-scheme:dark){${rule('html:root[data-theme=auto]', darkAccent)}}`,
  ] : [];
}

export function applyBrand(brand: Brand, preferences: Preferences): void {
  const root = document.documentElement;
  const wantsTransparent = brand.background?.trim().toLowerCase() === 'transparent';
  const accent = colourOf('accent', brand.accent);
  const solid = colourOf('background', wantsTransparent ? undefined : brand.background);
  // A tab of its own has nothing behind it.
  const behind = wantsTransparent && isFramed()
    ? colourBehind(brand.backdrop, preferences.given.value.theme ?? 'auto')
    : undefined;
  const background = solid ?? behind;

  preferences.imposedTheme.value = background && (isDark(background) ? 'dark' : 'light');
  root.toggleAttribute('data-accent', accent !== undefined);
  if (background) root.dataset.background = behind ? 'transparent' : 'solid';
  else delete root.dataset.background;
  root.style.colorScheme = behind ? 'only light' : '';

  // A constructed sheet passes the CSP. The last one goes first, to uncover the game's own accent.
  document.adoptedStyleSheets = [];
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rulesFor(accent, background).join(''));
  document.adoptedStyleSheets = [sheet];
}
