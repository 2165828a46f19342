// The buttons and cards around the room.
import { button, iconButton } from '@igroteka/ui-kit/controls';
import { DOUBLE_PRESS_MS } from '@igroteka/ui-kit/page/press-guard';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing, type TemplateResult } from 'lit-html';
import { standingCall } from '../../rules/calls.ts';
import type { Pet } from '../../rules/pet.ts';
import { offerBeside } from '../../rules/waiting.ts';
import type { PetGame } from '../../state/game.ts';
import { nameOf, text } from '../../text/index.ts';
import { bringBack, choosePace } from '../pace.ts';
import { epitaph } from './reactions.ts';

/** Beside «Покормить» is whatever helps most: a talk, the light, or the end of a holiday. */
function secondButton(game: PetGame, pet: Pet): TemplateResult {
  const words = text.value;
  const look = 'second accent';
  if (pet.holiday === 'chosen') {
    return button({
      label: words.endHoliday, icon: 'home', look, onClick: () => game.act('holiday-off'),
    });
  }
  if (!pet.lamp && pet.activity !== 'dead') {
    return button({
      label: words.lightOn, icon: 'bulb', look, onClick: () => game.act('lamp'),
    });
  }
  const onClick = () => game.act('talk');
  return button(pet.activity === 'listening' ? {
    label: words.endTalk, icon: 'check', look, onClick,
  } : {
    label: words.talk, icon: 'mic', look: 'second', onClick,
  });
}

export function careButtons(game: PetGame): TemplateResult {
  const pet = game.pet.value;
  const leads = pet.lamp && pet.holiday !== 'chosen' && pet.activity !== 'listening' && pet.activity !== 'dead';
  return html`
    ${button({
      label: text.value.feed, icon: 'apple', look: leads ? 'accent' : '', onClick: () => game.act('feed'),
    })}
    ${secondButton(game, pet)}`;
}

function epitaphCard(game: PetGame): TemplateResult {
  const pet = game.pet.value;
  return html`
    <div class="panel note epitaph">
      <div><h2>${text.value.died(nameOf(pet))}</h2><small>${epitaph(pet)}</small></div>
      ${button({
        label: kitText.value.newGame, icon: 'again', look: 'accent', onClick: () => game.act('new-game'),
      })}
    </div>`;
}

/** How the real pig is, while the trial one is shown. */
function realPigState(real: Pet | undefined): keyof typeof text.value.trial {
  if (!real) return 'unborn';
  if (real.activity === 'dead') return 'dead';
  if (real.holiday !== 'none') return 'holiday';
  return standingCall(real) ? 'calling' : 'living';
}

export function trialCard(game: PetGame): unknown {
  if (game.pet.value.pace !== 'fast') return nothing;
  const { trialTitle, trial, leaveTrial } = text.value;
  return html`
    <div class="panel note pace">
      <div><b>${trialTitle}</b> <small>${trial[realPigState(game.realPet.value)]}</small></div>
      ${button({ label: leaveTrial, onClick: () => choosePace(game, 'normal') })}
    </div>`;
}

/** Stands after a restart, until the player takes it or declines it. */
function offerCard(game: PetGame, pig: Pet): TemplateResult {
  const words = text.value.waiting;
  const answer = (run: () => void) => () => {
    // The card is about to go, and the keyboard must not lose its place with it.
    document.querySelector<HTMLElement>('.pig')?.focus({ preventScroll: true });
    run();
  };
  return html`
    <div class="panel note offer">
      ${button({ label: words.bringBack, icon: 'undo', onClick: answer(() => bringBack(game, pig)) })}
      ${iconButton({
        icon: 'close', label: words.decline, look: 'quiet', onClick: answer(() => game.waiting.declineOffer(game.pet.peek())),
      })}
    </div>`;
}

/** The card of a pig who has died, or of one who has just been replaced. */
export function lifeCard(game: PetGame): TemplateResult | undefined {
  const pet = game.pet.value;
  if (pet.activity === 'dead') return epitaphCard(game);
  const offered = offerBeside(game.waiting.pigs.value, pet);
  return offered && pet.activity !== 'listening' ? offerCard(game, offered) : undefined;
}

/** A double click on him would begin a talk and end it, and one on a phrase would say two. */
export function ignoreDoubleClicks(root: HTMLElement, selector: string): void {
  let lastTap: { target: Element; at: number } | undefined;
  let byTouch = false;
  root.addEventListener('pointerdown', ({ pointerType }) => { byTouch = pointerType === 'touch'; }, true);
  root.addEventListener('click', (event) => {
    const target = (event.target as Element).closest(selector);
    if (!target) return;
    // Safari does not count taps.
    const isSecondTap = byTouch && event.detail > 0 && lastTap?.target === target
      && event.timeStamp - lastTap.at < DOUBLE_PRESS_MS;
    if (event.detail > 1 || isSecondTap) event.stopPropagation();
    else lastTap = { target, at: event.timeStamp };
  }, true);
}
