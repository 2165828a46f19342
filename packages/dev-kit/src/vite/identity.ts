// Makes a game or the hub installable, and gives its link a preview. The PNGs come from its art.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { GameManifest } from '../games.ts';

const BACKGROUND = '#faf6ee';

/** The hub has no `id`. Its games become the shortcuts of its app. */
type App = Pick<GameManifest, 'colour' | 'folder'> & {
  name: { ru: string };
  description: { ru: string };
  id?: string;
  games?: GameManifest[];
};

const toPng = (svg: string, width: number): Buffer => new Resvg(svg, {
  fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false },
}).render().asPng();

/** A launcher may crop an icon to any shape; only the circle in its middle 80% is safe. */
const padded = (icon: string): string => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <rect width="100" height="100" fill="${BACKGROUND}"/>${icon.replace('<svg', '<svg x="20" y="20" width="60" height="60"')}</svg>`;

const manifest = ({
  name, description, colour, games,
}: App): object => ({
  name: name.ru,
  short_name: name.ru,
  description: description.ru,
  lang: 'ru',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: BACKGROUND,
  theme_color: colour,
  categories: ['games'],
  shortcuts: games?.map((game) => ({
    name: game.name.ru, url: `${game.id}/`, icons: [{ src: `${game.id}/icon-192.png`, sizes: '192x192' }],
  })),
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    {
      src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable',
    },
  ],
});

/** Link previews want an absolute address, which only the deployer knows. */
function previewAddress({ id = '' }: App): string {
  const { IGROTEKA_SITE_URL: site, IGROTEKA_GAME_URL: own } = process.env;
  const vercel = process.env.VERCEL_PROJECT_PRODUCTION_URL;
  const home = (id ? own : undefined) ?? (site && `${site.replace(/\/$/, '')}/${id}`)
    ?? (vercel && `https://${vercel}`) ?? '.';
  return `${home.replace(/\/$/, '')}/preview.png`;
}

function headTags(game: App): HtmlTagDescriptor[] {
  const tags: [string, Record<string, string>][] = [
    ['meta', { name: 'description', content: game.description.ru }],
    ['meta', { name: 'theme-color', content: game.colour }],
    ['meta', { name: 'twitter:card', content: 'summary_large_image' }],
    ['meta', { property: 'og:type', content: 'website' }],
    ['meta', { property: 'og:title', content: game.name.ru }],
    ['meta', { property: 'og:description', content: game.description.ru }],
    ['meta', { property: 'og:image', content: previewAddress(game) }],
    ['link', { rel: 'manifest', href: './manifest.webmanifest' }],
    ['link', { rel: 'apple-touch-icon', href: './icon-maskable.png' }],
  ];
  return tags.map(([tag, attrs]) => ({ tag, attrs, injectTo: 'head' }));
}

export const identity = (game: App): Plugin => ({
  name: 'igroteka:identity',
  apply: 'build',
  transformIndexHtml: () => headTags(game),
  generateBundle() {
    const art = (name: string): string => readFileSync(join(game.folder, 'art', name), 'utf8');
    const files = {
      'manifest.webmanifest': JSON.stringify(manifest(game)),
      'icon-192.png': toPng(art('icon.svg'), 192),
      'icon-512.png': toPng(art('icon.svg'), 512),
      'icon-maskable.png': toPng(padded(art('icon.svg')), 512),
      'preview.png': toPng(art('cover.svg'), 1200),
    };
    for (const [fileName, source] of Object.entries(files)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
});
