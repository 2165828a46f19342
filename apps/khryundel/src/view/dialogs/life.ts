// The dialogs about his life: «Имя и отпуск», and the question before a new game.
import type { Store } from '@igroteka/game-core/storage/store';
import { button } from '@igroteka/ui-kit/controls';
import { confirm, openDialog } from '@igroteka/ui-kit/controls/dialog';
import { toggle } from '@igroteka/ui-kit/controls/inputs';
import { createElement } from '@igroteka/ui-kit/controls/mount';
import { openBackup } from '@igroteka/ui-kit/page/backup-dialog';
import { isSafariTab } from '@igroteka/ui-kit/page/eviction';
import { kitMoreText } from '@igroteka/ui-kit/text';
import { computed } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { LONGEST_NAME, tidyName } from '../../rules/talk/names.ts';
import type { PetGame } from '../../state/game.ts';
import { moreText, text } from '../../text/index.ts';

/** Gives the view of the name field. An empty name gives him back his own. */
function nameEditor(game: PetGame): (done: () => void) => TemplateResult {
  const field = Object.assign(createElement('input', 'field'), {
    type: 'text', value: game.pet.peek().name, maxLength: LONGEST_NAME, autocomplete: 'off', enterKeyHint: 'done',
  });
  // On every change, so that closing the dialog in any way keeps what was typed.
  field.addEventListener('input', () => game.act({ type: 'name', name: tidyName(field.value) }));
  return (done) => {
    field.placeholder = text.value.name;
    field.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      done();
    };
    return html`
      <div class="row naming">
        <label><b>${moreText.value.panels.life.name}</b>${field}</label>
        ${button({ label: moreText.value.panels.life.named, onClick: done })}
      </div>`;
  };
}

/** A holiday may outlast the seven days for which Safari keeps a tab's storage. */
function safariWarning(onBackup: () => void): TemplateResult {
  const { erases, install } = moreText.value.panels.life.safari;
  return html`
    <div class="safari-warning" role="note">
      <p>${erases}</p>
      ${button({ label: kitMoreText.value.backup.name, icon: 'download', onClick: onBackup })}
      <small>${install}</small>
    </div>`;
}

export function openLife(game: PetGame, store: Store, memories: () => TemplateResult): void {
  const alive = computed(() => game.pet.value.activity !== 'dead');
  const onHoliday = computed(() => game.pet.value.holiday === 'chosen');
  const isTrial = game.pet.peek().pace === 'fast';
  const note = isTrial ? 'trialHolidayNote' : 'holidayNote';
  const name = nameEditor(game);
  openDialog({
    title: () => moreText.value.panels.life.title,
    body: (close) => [alive.value ? html`
      ${name(close)}
      ${toggle({
        label: moreText.value.panels.life.holiday,
        note: moreText.value.panels.life[note],
        on: onHoliday.value,
        onChange: (on) => game.act(on ? 'holiday-on' : 'holiday-off'),
      })}
      ${isSafariTab() && !isTrial ? safariWarning(() => { close(); openBackup(store); }) : nothing}` : text.value.says.dead, memories()],
  });
}

export async function startAgain(game: PetGame): Promise<void> {
  const agreed = game.pet.peek().activity === 'dead' || await confirm({
    title: () => moreText.value.restart.title,
    question: () => moreText.value.restart.question,
    yes: () => moreText.value.restart.yes,
  });
  if (agreed) game.act('new-game');
}
