// The games, as their game.json and their art describe them.
import type { GameManifest } from '@igroteka/dev-kit/games';
import {
  BLACK, formatColour, mix, parseColour, WHITE, type Colour,
} from '@igroteka/ui-kit/brand/colour';

export type HubGame = Omit<GameManifest, 'folder'> & { cover: string; icon: string };

const described = import.meta.glob<GameManifest>('../../*/game.json', { eager: true, import: 'default' });
const art = import.meta.glob<string>(['../../*/art/*.svg', '!**/hub/**'], { eager: true, import: 'default', query: '?no-inline' });

export const games: HubGame[] = Object.entries(described)
  .map(([path, game]) => {
    const id = path.split('/')[2];
    const [cover, icon] = ['cover', 'icon'].map((name) => art[`../../${id}/art/${name}.svg`]);
    return {
      ...game, id, cover, icon,
    };
  })
  .sort((a, b) => a.place - b.place);

const DARK_SURFACE: Colour = [32, 33, 45];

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
    '--wash-light': shade(WHITE, 0.86),
    '--wash-dark': shade(DARK_SURFACE, 0.8),
  };
}
