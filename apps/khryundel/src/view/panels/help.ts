import { openDialog } from '@igroteka/ui-kit/controls/dialog';
import { html } from 'lit-html';
import { text } from '../../text/index.ts';
import { panelText } from '../../text/panels.ts';
import { entry } from './entry.ts';

const ICONS = ['apple', 'hand', 'mic', 'moon', 'clock', 'bolt'] as const;

export function openHelp(): void {
  openDialog({
    title: () => text.value.menu.help,
    look: 'broad',
    body() {
      const { goal, rules, keys } = panelText.value.help;
      return html`
        <p>${goal}</p>
        <ul class="entries">${rules.map(([title, body], index) => entry({ icon: ICONS[index], title, body }))}</ul>
        <p>${keys.map(([key, use]) => html`<kbd>${key}</kbd> ${use} `)}</p>`;
    },
  });
}
