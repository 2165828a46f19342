import { button, toggle } from '@igroteka/ui-kit/controls';
import { openDialog } from '@igroteka/ui-kit/dialog';
import { formatDate } from '@igroteka/ui-kit/format';
import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { stageOf, type Life } from '../../rules/life.ts';
import type { Game } from '../../state/game.ts';
import { text } from '../../text/index.ts';
import { panelText } from '../../text/panels.ts';
import { entry } from './entry.ts';

const PAGE = 30;

function portrait(life: Life): TemplateResult {
  const words = panelText.value.life;
  const died = life.cause.length > 0;
  return entry({
    icon: died ? 'heart' : 'again',
    title: `${text.value.stages[stageOf(life)]} · ${text.value.age(life.age)}`,
    badge: life.pace === 'fast' ? { label: words.fast, good: false } : undefined,
    body: `${words.born(formatDate(life.bornAt))} ${died ? text.value.lacked(life.cause) : words.replaced}`,
  });
}

export function openLife(game: Game): void {
  const lives = signal<Life[]>();
  const shown = signal(PAGE);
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
        ${all?.length ? html`<ul class="entries">${all.slice(0, shown.value).map(portrait)}</ul>` : nothing}
        ${all && all.length > shown.value ? button({ label: words.more, onClick: () => { shown.value += PAGE; } }) : nothing}`;
    },
  });
}
