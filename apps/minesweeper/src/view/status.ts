import { segmented, select } from '@igroteka/ui-kit/controls';
import { html, nothing } from 'lit-html';
import type { Deal } from '../rules/deal.ts';
import { levelKey, levelOf } from '../rules/level.ts';
import { text } from '../text/index.ts';
import type { App } from './app.ts';
import { counters } from './counters.ts';
import { askCustom } from './parts.ts';

function otherName(deal: Deal): string {
  if (deal.daily) return text.value.daily;
  return deal.mode === 'given' ? text.value.given : `${deal.width}×${deal.height}`;
}

/** The three levels, and the game in hand where it is none of them. */
function levelChoice(app: App) {
  const { deal } = app.session.state.value;
  const key = deal.daily || deal.mode === 'given' ? 'other' : levelKey(deal);
  const { levels } = text.value;
  const options = Object.entries(key in levels ? levels : { ...levels, [key]: otherName(deal) })
    .map(([value, label]) => ({ value, label }));
  return {
    label: text.value.level,
    options,
    value: key,
    onChange(chosen: string): void {
      if (chosen === 'custom') askCustom(app);
      else if (chosen !== key) app.newGame(levelOf(chosen));
    },
  };
}

export const levelTabs = (app: App): unknown => (app.page.viewport.layout.value === 'wide' ? segmented(levelChoice(app)) : nothing);

function levelList(app: App): unknown {
  const choice = levelChoice(app);
  return select({ ...choice, options: [...choice.options, { value: 'custom', label: `${text.value.custom}…` }] });
}

export const status = (app: App): unknown => html`
  ${counters(app.session.state.value, app.session.seconds.value, app.page.viewport.layout.value)}
  ${app.page.viewport.layout.value === 'wide' ? nothing : levelList(app)}`;
