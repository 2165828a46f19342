import { button, toggle } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { formatDate } from '@igroteka/ui-kit/language/format';
import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { stageOf, type Life } from '../../rules/life.ts';
import type { PetGame } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { panelText } from '../../text/panels.ts';
import { portrait } from './portrait.ts';

const BATCH = 30;

function page(life: Life): TemplateResult {
  const words = panelText.value.life;
  const died = life.cause.length > 0;
  const stage = stageOf(life);
  return html`
    <li ?data-died=${died}>
      <img src=${portrait(stage, died ? 'angel' : 'joy')} alt="" width="92" height="92">
      <h4>${text.value.stages[stage]} · ${text.value.age(life.age)}</h4>
      <small>${words.born(formatDate(life.bornAt))} ${died ? text.value.lacked(life.cause) : words.replaced}</small>
      ${life.pace === 'fast' ? html`<span class="badge">${words.fast}</span>` : nothing}
    </li>`;
}

export function openLife(game: PetGame): void {
  const lives = signal<Life[]>();
  const shown = signal(BATCH);
  const alive = computed(() => game.pet.value.activity !== 'dead');
  const onHoliday = computed(() => game.pet.value.holiday === 'chosen');
  const stopReading = alive.subscribe(() => {
    void game.album.all().then((all) => {
      lives.value = [...all.values()].sort((one, other) => other.bornAt - one.bornAt);
    });
  });
  openDialog({
    title: () => text.value.menu.life,
    onClose: stopReading,
    body() {
      const words = panelText.value.life;
      const all = lives.value;
      return html`
        ${alive.value ? toggle({
          label: words.holiday,
          note: words.holidayNote,
          on: onHoliday.value,
          onChange: (on) => game.act(on ? 'holiday-on' : 'holiday-off'),
        }) : nothing}
        <h3>${words.album}</h3>
        ${all?.length === 0 ? html`<small>${words.empty}</small>` : nothing}
        ${all?.length ? html`<ul class="album">${all.slice(0, shown.value).map(page)}</ul>` : nothing}
        ${all && all.length > shown.value ? button({ label: words.more, onClick: () => { shown.value += BATCH; } }) : nothing}`;
    },
  });
}
