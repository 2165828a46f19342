// The screen under `controls=minimal`: the room, the meters and three controls.
import type { Page } from '@igroteka/ui-kit/page';
import { soundSwitch } from '@igroteka/ui-kit/page/preference-controls';
import { html } from 'lit-html';
import type { PetGame } from '../../state/game.ts';
import {
  careButtons, epitaphCard, offerCard, offeredPig,
} from './controls.ts';
import { meters } from './meters.ts';
import './minimal.css';

export function minimalHome(
  { preferences }: Page,
  game: PetGame,
  { clearing, tray, talk }: { clearing: HTMLElement; tray: HTMLElement; talk: () => void },
): unknown {
  const pet = game.pet.value;
  const offered = offeredPig(game);
  function controls(): unknown {
    if (pet.activity === 'dead') return epitaphCard(game);
    return offered && pet.activity !== 'listening' ? offerCard(game, offered) : careButtons(game, talk);
  }
  return html`
    ${meters(pet)}
    ${clearing}
    ${tray}
    <div class="few">${controls()}${soundSwitch(preferences)}</div>`;
}
