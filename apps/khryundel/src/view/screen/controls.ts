// The buttons and cards around the room.
import { button, segmented } from '@igroteka/ui-kit/controls';
import { confirm } from '@igroteka/ui-kit/controls/dialog';
import { forgetParameter } from '@igroteka/ui-kit/page/parameters';
import { kitText } from '@igroteka/ui-kit/text';
import { html, nothing, type TemplateResult } from 'lit-html';
import { standingCall } from '../../rules/life.ts';
import { PACES, type Pace, type Pet } from '../../rules/pet.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';

/** Beside «Покормить» is whatever helps most: a talk, the light, or the end of a holiday. */
function secondButton(game: PetGame, pet: Pet, onTalk: () => void): TemplateResult {
  const words = text.value;
  const look = 'big second accent';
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
  const listening = pet.activity === 'listening';
  return button({
    label: listening ? words.endTalk : words.talk, icon: 'mic', look: listening ? look : 'big second', onClick: onTalk,
  });
}

export function careButtons(game: PetGame, onTalk: () => void): TemplateResult {
  const pet = game.pet.value;
  const leads = pet.lamp && pet.holiday !== 'chosen' && pet.activity !== 'listening' && pet.activity !== 'dead';
  return html`
    <div class="care">
      ${button({
        label: text.value.feed, icon: 'apple', look: leads ? 'big accent' : 'big', onClick: () => game.act('feed'),
      })}
      ${secondButton(game, pet, onTalk)}
    </div>`;
}

export async function startAgain(game: PetGame): Promise<void> {
  const agreed = game.pet.peek().activity === 'dead' || await confirm({
    title: () => text.value.restart.title,
    question: () => text.value.restart.question,
    yes: () => text.value.restart.yes,
  });
  if (agreed) game.act('new-game');
}

export const newGameButton = (game: PetGame): TemplateResult => button({
  label: kitText.value.newGame,
  icon: 'again',
  look: game.pet.value.activity === 'dead' ? 'restart accent' : 'restart',
  onClick: () => { void startAgain(game); },
});

/** The pace lives in the address: a reload keeps it, and the plain address is the real pig. */
function choosePace(game: PetGame, pace: Pace): void {
  game.setPace(pace);
  forgetParameter('pace');
  const address = new URL(window.location.href);
  if (pace === 'fast') address.searchParams.set('pace', pace);
  window.history.replaceState(null, '', address);
}

/** How the real pig is, while the trial one is shown. */
function realPigState(real: Pet | undefined): keyof typeof text.value.trial {
  if (!real) return 'unborn';
  if (real.activity === 'dead') return 'dead';
  if (real.holiday !== 'none') return 'holiday';
  return standingCall(real) ? 'calling' : 'living';
}

export const paceSwitch = (game: PetGame): TemplateResult => html`
  <div class="panel pace-switch">
    ${segmented({
      label: text.value.pace,
      options: PACES.map((value) => ({ value, label: text.value.paces[value] })),
      value: game.pet.value.pace,
      onChange: (chosen) => choosePace(game, chosen),
    })}
  </div>`;

/** The switch, where it has no place among the small controls, and what the fast pace means. */
export function paceCard(game: PetGame, { hasSwitch }: { hasSwitch: boolean }): unknown {
  const isTrial = game.pet.value.pace === 'fast';
  return hasSwitch || isTrial ? html`
    <div class="panel pace">
      ${hasSwitch ? paceSwitch(game) : nothing}
      ${isTrial ? html`<small>${text.value.trial[realPigState(game.realPet.value)]}</small>` : nothing}
    </div>` : nothing;
}

export const hasTip = ({ choices }: PetGame): boolean => (
  choices.value.tipsRead < text.value.tips.length
);

export function tip(game: PetGame): unknown {
  if (!hasTip(game)) return nothing;
  const { choices } = game;
  const { tips, nextTip, lastTip } = text.value;
  const { tipsRead } = choices.value;
  const isLast = tipsRead === tips.length - 1;
  function next(): void {
    if (isLast) document.querySelector<HTMLElement>('.care .button')?.focus({ preventScroll: true });
    choices.set({ tipsRead: tipsRead + 1 });
  }
  return html`
    <div class="panel note tip">
      <p aria-live="polite"><b>${tipsRead + 1}/${tips.length}</b> ${tips[tipsRead]}</p>
      ${button({ label: isLast ? lastTip : nextTip, icon: isLast ? 'check' : 'right', onClick: next })}
    </div>`;
}
