import { toggle } from '@igroteka/ui-kit/controls/toggle';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { computed } from '@preact/signals-core';
import { html } from 'lit-html';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { panelText } from '../../text/panels.ts';
import { nameEditor } from './name.ts';

export function openLife(game: PetGame): void {
  const alive = computed(() => game.pet.value.activity !== 'dead');
  const onHoliday = computed(() => game.pet.value.holiday === 'chosen');
  const note = game.pet.peek().pace === 'fast' ? 'trialHolidayNote' : 'holidayNote';
  const name = nameEditor(game);
  openDialog({
    title: () => text.value.menu.life,
    body: (close) => (alive.value ? html`
      ${name(close)}
      ${toggle({
        label: panelText.value.life.holiday,
        note: panelText.value.life[note],
        on: onHoliday.value,
        onChange: (on) => game.act(on ? 'holiday-on' : 'holiday-off'),
      })}` : text.value.says.dead),
  });
}
