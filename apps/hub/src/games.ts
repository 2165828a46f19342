// The hub knows each game only by its game.json and its art, never by its code.
import type { GameManifest } from '@igroteka/dev-kit/games';

export type HubGame = Omit<GameManifest, 'folder'> & { cover: string };

const described = import.meta.glob<GameManifest>('../../*/game.json', { eager: true, import: 'default' });
const covers = import.meta.glob<string>('../../*/art/cover.svg', { eager: true, import: 'default', query: '?no-inline' });

export const games: HubGame[] = Object.entries(described)
  .map(([path, game]) => {
    const id = path.split('/')[2];
    return { ...game, id, cover: covers[`../../${id}/art/cover.svg`] };
  })
  .sort((a, b) => a.place - b.place);
