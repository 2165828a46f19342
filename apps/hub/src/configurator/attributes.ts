// What a site owner has chosen for an embed, as the attributes of its element.
import type { HubGame } from '../games.ts';

export type Attributes = Partial<Record<string, string>>;

/** An option whose list begins with '' may be left out. Any other is always written. */
const SHARED_CHOICES = {
  controls: ['', 'minimal'],
  lang: ['ru', 'en'],
  theme: ['auto', 'light', 'dark'],
  sound: ['on', 'off'],
};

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
  // A background brings its own theme, and the owner's picture replaces the built-in one.
  if (all.background) delete all.theme;
  if (all['picture-src']) delete all.picture;
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

/** The demo's `save` name. Each level or size has its own, or an old game would be resumed. */
export function demoSave({ parameters, defaults }: HubGame, attributes: Attributes): string {
  const changed = Object.keys(parameters)
    .filter((name) => parameters[name].length > 0 && attributes[name] !== defaults[name]);
  return ['demo', ...changed.map((name) => attributes[name])].join('-');
}

export function snippetOf(tag: string, loader: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<script src="${loader}"></script>\n<${tag}${written.join('')}></${tag}>`;
}
