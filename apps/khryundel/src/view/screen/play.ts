// Joins the things to do with him to the screen. The games and the finds load afterwards.
import { lazily } from '@igroteka/ui-kit/page/lazy';
import type { Viewport } from '@igroteka/ui-kit/page/viewport';
import { effect } from '@preact/signals-core';
import { GAMES, type GameName } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { allowFeeding } from '../hand/feeding.ts';
import { nudgeToTry } from '../hand/nudges.ts';
import { allowStroking } from '../hand/stroking.ts';
import type { Scene } from '../room/scene.ts';
import '../hand/hand.css';

function startGame(name: GameName, game: PetGame, scene: Scene, viewport: Viewport): void {
  lazily(() => import('../games/index.ts'), (games) => games.startGame(name, game, scene, viewport));
}

export function openAlbum(game: PetGame, scene: Scene): void {
  lazily(() => import('../album/index.ts'), (album) => album.openAlbum(game, scene));
}

export function showPlay(game: PetGame, scene: Scene, viewport: Viewport): void {
  allowFeeding(game, scene, viewport.reducedMotion);
  allowStroking(game, scene);
  nudgeToTry(game, scene);
  for (const name of GAMES) scene.things[name].addEventListener('click', () => startGame(name, game, scene, viewport));
  effect(() => {
    const { things, howToStroke } = text.value.play;
    for (const name of ['food', ...GAMES] as const) scene.things[name].setAttribute('aria-label', things[name]);
    scene.pig.button.setAttribute('aria-description', howToStroke);
  });
  lazily(() => import('../finds/index.ts'), ({ showFinds }) => showFinds(game, scene, viewport));
}
