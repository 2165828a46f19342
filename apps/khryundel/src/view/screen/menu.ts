import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { MenuItem } from '@igroteka/ui-kit/page/menu';
import { kitText } from '@igroteka/ui-kit/text';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import type { Scene } from '../room/scene.ts';
import { choosePace, startAgain } from './controls.ts';
import { openAlbum } from './play.ts';

const panels = () => import('../panels/index.ts');

export function menuItems(game: PetGame, scene: Scene): MenuItem[] {
  const words = text.value.menu;
  const otherPace = game.pet.value.pace === 'fast' ? 'normal' : 'fast';
  const item = (group: string, icon: MenuItem['icon'], label: string, run: () => void) => ({
    group, icon, label, run,
  });
  return [
    item(words.pig, 'picture', words.album, () => openAlbum(game, scene)),
    item(words.pig, 'sun', words.life, () => lazily(panels, (part) => part.openLife(game))),
    item(words.game, 'book', words.help, () => lazily(panels, (part) => part.openHelp())),
    item(words.game, 'eye', words.senses, () => lazily(panels, (part) => part.openSenses(game))),
    item(words.game, 'clock', text.value.paces[otherPace], () => choosePace(game, otherPace)),
    item(words.game, 'again', kitText.value.newGame, () => { void startAgain(game); }),
  ];
}
