// The three meters: satiety, energy and mood.
import { icon } from '@igroteka/ui-kit/controls/icons';
import { styles } from '@igroteka/ui-kit/controls/mount';
import { html, type TemplateResult } from 'lit-html';
import { stageOf, wants } from '../../rules/life.ts';
import {
  percent, STATS, type Pet, type Stat,
} from '../../rules/pet.ts';
import { text } from '../../text/index.ts';

export const STAT_ICONS = { satiety: 'apple', energy: 'bolt', mood: 'heart' } as const;

function meter(pet: Pet, stat: Stat): TemplateResult {
  const value = percent(pet, stat);
  return html`
    <div class="meter ${stat}" role="meter" aria-label=${text.value.stats[stat]} ?data-low=${wants(pet).includes(stat)}
      aria-valuemin="0" aria-valuemax="100" aria-valuenow=${value}>
      ${icon(STAT_ICONS[stat])}<span>${text.value.stats[stat]}</span><b>${value}%</b>
      <div class="bar" ${styles({ '--share': value / 100 })}></div>
    </div>`;
}

/** A need shows on his body, so those who cannot see him are told of it too. */
function stateOf(pet: Pet) {
  if (pet.holiday !== 'none') return 'holiday';
  return pet.activity === 'idle' ? wants(pet).at(0) ?? 'idle' : pet.activity;
}

/** Beside a serious answer, the line under the meters does not call him happy. */
export function meters(pet: Pet, isSerious: boolean): TemplateResult {
  const { stages, aged, doing } = text.value;
  const state = stateOf(pet);
  const mark = pet.pace === 'fast' ? html`<b>${text.value.trialMark}</b> · ` : '';
  return html`
    <div class="panel meters">
      ${STATS.map((stat) => meter(pet, stat))}
      <small>${mark}${pet.name ? html`<b><bdi>${pet.name}</bdi></b> · ` : ''}${stages[stageOf(pet)]} · ${aged(pet.age)}${isSerious && state === 'idle' ? '' : ` · ${doing[state]}`}</small>
    </div>`;
}
