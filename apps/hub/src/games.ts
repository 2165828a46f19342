// The hub knows each game only by its game.json and its art, never by its code.
import type { GameManifest } from '@igroteka/dev-kit/games';
import {
  BLACK, formatColour, mix, parseColour, WHITE, type Colour,
} from '@igroteka/ui-kit/brand/colour';

export type HubGame = Omit<GameManifest, 'folder'> & { cover: string };

const described = import.meta.glob<GameManifest>('../../*/game.json', { eager: true, import: 'default' });
const covers = import.meta.glob<string>('../../*/art/cover.svg', { eager: true, import: 'default', query: '?no-inline' });

export const games: HubGame[] = Object.entries(described)
  .map(([path, game]) => {
    const id = path.split('/')[2];
    return { ...game, id, cover: covers[`../../${id}/art/cover.svg`] };
  })
  .sort((a, b) => a.place - b.place);

/** A game's colour is made for white; in the dark it is lightened. */
export function accentOf({ colour }: HubGame): Record<string, string> {
  const shade = (towards: Colour, share: number): string => (
    formatColour(mix(parseColour(colour) as Colour, towards, share))
  );
  return {
    '--on-light': colour,
    '--on-light-lip': shade(BLACK, 0.3),
    '--on-dark': shade(WHITE, 0.55),
    '--on-dark-lip': shade(WHITE, 0.25),
  };
}
