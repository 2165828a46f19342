// All that loads after the first screen. The screen imports the features, and never the reverse.
import type { Page } from '@igroteka/ui-kit/page';
import { lazyFeature } from '@igroteka/ui-kit/page/lazy';
import type { GameName } from '../rules/pet.ts';
import type { PetGame } from '../state/game.ts';
import type { Calls } from './calls.ts';
import type { Scene } from './room/scene.ts';
import type { TalkPlaces } from './talk/talk.ts';

export function createFeatures(
  page: Page,
  game: PetGame,
  { scene, calls, ...places }: TalkPlaces & { scene: Scene; calls: Calls },
) {
  const games = lazyFeature(() => import('./games/games.ts'), ({ startGame }) => (
    (name: GameName) => startGame(name, game, scene, page.viewport)
  ));
  return {
    /** His sounds and voice, his finds, and what he suggests or plans by himself. */
    room: lazyFeature(
      () => import('./features/room.ts'),
      ({ createRoomFeature }) => createRoomFeature(page, game, scene, calls, places.tray),
    ),
    talk: lazyFeature(
      () => import('./talk/talk.ts'),
      ({ showTalk }) => showTalk(game, scene, places, (name) => {
        void games.use((start) => start(name));
      }),
      ['talk'],
    ),
    games,
    dialogs: lazyFeature(
      () => import('./features/dialogs.ts'),
      ({ createDialogs }) => createDialogs(page, game, scene, calls),
    ),
  };
}

export type Features = ReturnType<typeof createFeatures>;
