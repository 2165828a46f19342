// What a site owner has chosen for an embed, as the attributes of its element.
import { FRAME_HEIGHTS } from '@igroteka/ui-kit/embed/protocol';
import type { HubGame } from '../games.ts';

export type Attributes = Partial<Record<string, string>>;

/** An option whose list begins with '' may be left out. Any other is always written. */
const SHARED_CHOICES = {
  controls: ['', 'minimal'],
  lang: ['ru', 'en'],
  theme: ['auto', 'light', 'dark'],
  sound: ['on', 'off'],
};

const DAILY_OVERRULES = ['level', 'logic', 'size'];

/** Whether an option would make any difference beside these attributes. */
export const isOffered = (name: string, attributes: Attributes): boolean => ({
  // A background brings its own theme, and the owner's picture replaces the built-in one.
  theme: !attributes.background,
  picture: !attributes['picture-src'],
  date: attributes.mode === 'daily',
}[name] ?? !(attributes.mode === 'daily' && DAILY_OVERRULES.includes(name)));

/** The options that are lists: each attribute's name, and its values. */
export const choicesOf = ({ parameters, defaults }: HubGame): [string, string[]][] => [
  ...Object.entries(parameters)
    .filter(([, values]) => values.length > 0)
    .map(([name, values]): [string, string[]] => [name, name in defaults ? values : ['', ...values]]),
  ...Object.entries(SHARED_CHOICES),
];

/**
 * Defaults are written out too. Without them the embed would follow what its reader last chose,
 * and differ from the demo.
 */
export function attributesOf(game: HubGame, inherited: Attributes, chosen: Attributes): Attributes {
  const all: Attributes = {
    ...game.defaults, ...inherited, sound: 'on', ...chosen,
  };
  return Object.fromEntries(Object.entries(all)
    .filter(([name, value]) => value && isOffered(name, all)));
}

/** Holds the embed's height until its loader has run, however late that is. */
function reservingStyle(controls?: string): string {
  const { least, ratio, most } = FRAME_HEIGHTS[controls === 'minimal' ? 'minimal' : 'full'];
  return `display:block;width:100%;aspect-ratio:1/${ratio};min-height:${least}px;max-height:${most}px`;
}

export function snippetOf(tag: string, loader: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`).join('');
  const style = reservingStyle(attributes.controls);
  return `<script src="${loader}" async></script>\n<${tag}${written} style="${style}"></${tag}>`;
}
