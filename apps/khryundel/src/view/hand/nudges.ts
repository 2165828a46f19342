// Hints for a child who cannot read: once a visit, a hand points at something not yet tried.
import { icon } from '@igroteka/ui-kit/controls/icons';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { render } from 'lit-html';
import { firstsOf, type First } from '../../rules/keepsakes.ts';
import { SECOND } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import type { Scene } from '../room/scene.ts';

const GAP = 7 * SECOND;

export function nudgeToTry(game: PetGame, scene: Scene): void {
  const hand = createElement('div', 'ghost-hand');
  render(icon('hand'), hand);
  let untried: First[] = ['stroked', 'fed', 'ball', 'apples'];
  let quietSince = game.pet.peek().at;
  scene.element.addEventListener('pointerdown', () => {
    quietSince = game.pet.peek().at;
    hand.remove();
  });
  game.pet.subscribe((pet) => {
    const isIdle = pet.activity === 'idle' && !game.speech.talking.peek();
    if (isIdle && pet.at - quietSince < GAP) return;
    quietSince = pet.at;
    const tried = firstsOf(game.keepsakes.kept.peek(), pet);
    untried = untried.filter((first) => !(first in tried));
    const nudge = isIdle ? untried.shift() : undefined;
    hand.remove();
    if (!nudge) return;
    hand.dataset.shows = nudge;
    scene.element.append(hand);
  });
}
