// The dialogs behind the menu.
import type { Page } from '@igroteka/ui-kit/page';
import type { PetGame } from '../../state/game.ts';
import { openAlbum } from '../album/album.ts';
import type { Calls } from '../calls.ts';
import { openHelp, openSenses } from '../dialogs/guide.ts';
import { openLife, startAgain } from '../dialogs/life.ts';
import { memoryList } from '../dialogs/memories.ts';
import type { Scene } from '../room/scene.ts';

export function createDialogs(page: Page, game: PetGame, scene: Scene, calls: Calls) {
  const memories = memoryList(game);
  return {
    showAlbum: () => openAlbum(game, scene),
    showLife: () => openLife(game, page.store, memories),
    showHelp: openHelp,
    showSenses: () => openSenses(game, calls),
    newGame: () => startAgain(game),
  };
}
