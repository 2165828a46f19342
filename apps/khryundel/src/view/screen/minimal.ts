// The screen under `controls=minimal`: the room, the meters and three controls.
import type { Page } from '@igroteka/ui-kit/page';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { html, nothing } from 'lit-html';
import type { PetGame } from '../../state/game.ts';
import { epitaphCard } from './bubble.ts';
import { careButtons, newGameButton } from './controls.ts';
import { meters } from './meters.ts';
import './minimal.css';

export function minimalHome(
  { preferences }: Page,
  game: PetGame,
  { clearing, tray, talk }: { clearing: HTMLElement; tray: HTMLElement; talk: () => void },
): unknown {
  const pet = game.pet.value;
  const isDead = pet.activity === 'dead';
  return html`
    ${meters(pet)}
    ${clearing}
    ${isDead ? epitaphCard(pet) : nothing}
    ${tray}
    <div class="few">${isDead ? newGameButton(game) : careButtons(game, talk)}${soundSwitch(preferences)}</div>`;
}
